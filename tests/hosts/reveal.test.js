// The reveal.js example, whose slides are scaled, measure nothing while hidden, and turn on arrows and Space.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { Browser } from "../e2e/support/browser.js";
import { serve } from "../e2e/support/server.js";
import { copyExample, root } from "./support/example.js";
import { Figure, assertNothingRemote, press } from "./support/figure.js";

describe("reveal.js", () => {
  let browser, server, figure;
  before(async () => {
    const slides = copyExample("reveal", "hanoi.js");
    cpSync(join(root, "node_modules/reveal.js/dist"), slides.path("reveal"), { recursive: true });
    server = await serve(slides.path());
    browser = await Browser.open();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** Presses a key, and gives the figure on the slide that it must lead to. */
  async function turn(key, slide) {
    await press(browser, key);
    await browser.until((slide) => location.hash === `#/${slide}`, slide);
    await browser.until(() => {
      const present = document.querySelector("section.present");
      return present.getAnimations().length === 0 && getComputedStyle(present).opacity === "1";
    });
    return Figure.find(browser, ".present hanoi-tower");
  }

  beforeEach(async () => {
    await browser.visit(server.url);
    await browser.until(() => document.querySelector(".reveal.ready"));
    figure = await turn(Key.ARROW_RIGHT, 1);
  });

  it("draws on a slide that was hidden, with nothing from another site", async () => {
    await figure.assertDraws("ABB");
    await assertNothingRemote(browser);
  });

  it("steps by keyboard without turning the slide", () =>
    figure.assertStepsInPlace(() => window.Reveal.getIndices().h));

  it("leaves PageUp and PageDown to the clicker, and keeps its step", async () => {
    await figure.focus();
    await press(browser, Key.ARROW_RIGHT);
    await (await turn(Key.PAGE_DOWN, 2)).assertDraws("AAA");
    await (await turn(Key.PAGE_UP, 1)).assertDraws("CBB");
  });

  it("gives the arrows back once its slide has gone", async () => {
    await figure.focus();
    await turn(Key.PAGE_DOWN, 2);
    await press(browser, Key.ARROW_LEFT);
    assert.deepEqual(
      [await browser.run(() => window.Reveal.getIndices().h), await figure.get("step")],
      [1, "3"],
    );
  });

  it("drags a disk to the right peg on a scaled slide", async () => {
    const game = await turn(Key.PAGE_DOWN, 2);
    assert.notEqual(await browser.run(() => window.Reveal.getScale()), 1);
    const [from, to] = await browser.run((element) => {
      const centre = (selector) => {
        const { x, y, width, height } = element.shadowRoot.querySelector(selector).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      return [centre("[part~=disk][data-size='1']"), centre("[part~=towers]")];
    }, game.element);
    await browser.driver.actions().move(from).press().move(to).release().perform();
    assert.equal(await game.get("position"), "AAB");
  });

  it("is legible on the black theme", () => figure.assertLegible("dark", "reveal"));
});
