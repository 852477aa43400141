// The plain HTML example: the element, the iframe, and the guide's advice on policies and sizes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { Browser, engine } from "../e2e/support/browser.js";
import { serve } from "../e2e/support/server.js";
import { copyExample, root } from "./support/example.js";
import { Figure, click, press } from "./support/figure.js";

describe("plain HTML", () => {
  const notes = copyExample("html", "hanoi.js", "hanoi.html");
  let browser, server;
  before(async () => {
    server = await serve(notes.path());
    browser = await Browser.open();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  async function open(url) {
    await browser.visit(url);
    return Figure.find(browser);
  }

  for (const [place, base] of [
    ["a server", () => server.url],
    ["disk", () => pathToFileURL(notes.path("/")).href],
  ]) {
    it(`draws and steps by keyboard, from ${place}`, async () => {
      const figure = await open(`${base()}index.html`);
      await figure.assertDraws("ABB");
      await figure.assertStepsInPlace();
    });

    it(`links to an iframe that fits and steps, and comes back, from ${place}`, async () => {
      await open(`${base()}index.html`);
      await click(browser, "a");
      await browser.driver.switchTo().frame(await browser.until(() => document.querySelector("iframe")));
      await browser.until(() => document.querySelector("#hanoi-page:not([aria-busy]) [part~=disk]"));
      const size = await browser.run(() => {
        document.querySelector("[part~=timeline]").focus();
        return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      });
      assert.deepEqual(size, [700, 450]);
      await press(browser, Key.ARROW_RIGHT);
      await browser.until(() => document.querySelector("[part~=step]").value === "13");

      await browser.driver.switchTo().defaultContent();
      await browser.driver.navigate().back();
      await (await Figure.find(browser)).assertDraws("ABB");
    });
  }

  it("draws under the guide's content security policy", async () => {
    const guide = readFileSync(join(root, "docs/embedding.md"), "utf8");
    const [, policy] = guide.match(/^Content-Security-Policy: (.*)$/m);
    const page = readFileSync(notes.path("index.html"));
    const figure = await open(server.add("strict.html", page, { "content-security-policy": policy }));
    await figure.assertDraws("ABB");
  });

  it("takes the size that CSS gives it", async () => {
    const figure = await open(server.url);
    const size = await browser.run((element) => {
      element.style.cssText = "max-width: 640px; height: 360px";
      return [element.offsetWidth, element.offsetHeight];
    }, figure.element);
    assert.deepEqual(size, [640, 360]);
    await browser.frames();
    await browser.frames();
    await figure.assertDraws("ABB");
  });

  const skip = engine !== "chromium" && "only Chromium's driver can set the system's scheme";
  it("follows the system's light or dark scheme", { skip }, async () => {
    const figure = await open(server.url);
    for (const value of ["light", "dark"]) {
      await browser.devtools("Emulation.setEmulatedMedia", {
        features: [{ name: "prefers-color-scheme", value }],
      });
      await figure.assertLegible(value, "html");
    }
  });
});
