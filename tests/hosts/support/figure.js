// What a reader does with a figure, and what must hold of it in every host.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Key } from "selenium-webdriver";

export class Figure {
  /** Waits for the element to start by itself, since reading `ready` would force it to. */
  static async find(browser, selector = "hanoi-tower") {
    const element = await browser.until((selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest" });
      return element?.shadowRoot?.querySelector("[part~=disk]") && element;
    }, selector);
    await browser.frames();
    return Object.assign(new Figure(), { browser, element });
  }

  get(property) {
    return this.browser.run((element, property) => String(element[property]), this.element, property);
  }

  async focus() {
    const focused = await this.browser.run((element) => {
      element.shadowRoot.querySelector("[part~=timeline]").focus();
      return document.activeElement === element;
    }, this.element);
    assert.ok(focused, "the timeline takes the focus");
  }

  async assertDraws(position) {
    assert.equal(await this.get("position"), position);
    const { box, disks, graph, overflow, pageWidth } = await this.browser.run((element) => {
      const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
      const measure = (node) => node.getBoundingClientRect().toJSON();
      const [widget] = all(".hanoi");
      return {
        box: measure(element),
        disks: all("[part~=disk]").map(measure),
        graph: measure(all("[part~=graph]")[0]),
        overflow: Math.max(
          widget.scrollWidth - widget.clientWidth,
          widget.scrollHeight - widget.clientHeight,
        ),
        pageWidth: innerWidth,
      };
    }, this.element);
    assert.equal(disks.length, position.length);
    for (const part of [...disks, graph]) {
      assert.ok(part.width > 15 && part.height > 8, `too small to see: ${JSON.stringify(part)}`);
      assert.ok(part.left >= box.left && part.right <= box.right, "inside the figure's width");
      assert.ok(part.top >= box.top && part.bottom <= box.bottom, "inside the figure's height");
    }
    assert.ok(box.left >= 0 && box.right <= pageWidth, "inside the page");
    assert.ok(overflow <= 1, `the figure scrolls by ${overflow}px`);
  }

  /** From step 3 of 7 and back. `where` runs in the page and tells what the host has on show. */
  async assertStepsInPlace(where = () => [location.href, scrollY]) {
    await this.focus();
    await this.browser.frames();
    const before = await this.browser.run(where);
    const { ARROW_RIGHT, ARROW_LEFT, END, HOME, SPACE } = Key;
    for (const [keys, property, expected] of [
      [[ARROW_RIGHT], "step", "4"],
      [[ARROW_LEFT, ARROW_LEFT], "step", "2"],
      [[END], "step", "7"],
      [[HOME], "step", "0"],
      [[SPACE], "playing", "true"],
      [[SPACE], "playing", "false"],
      [[HOME, ARROW_RIGHT, ARROW_RIGHT, ARROW_RIGHT], "step", "3"],
    ]) {
      await press(this.browser, ...keys);
      assert.equal(await this.get(property), expected);
      assert.deepEqual(await this.browser.run(where), before);
    }
  }

  /** The page and the figure are both light or both dark, and all text has WCAG's contrast of 4.5. */
  async assertLegible(scheme, name) {
    const tone = (luminance) => (luminance < 0.18 ? "dark" : "light");
    const read = () => this.browser.run(readLuminances, this.element);
    // Hosts fade between their themes.
    await this.browser.driver.wait(
      async () => tone((await read()).page) === scheme,
      10_000,
      `No ${scheme} page`,
    );
    await this.browser.run(
      (element) => Promise.allSettled(element.shadowRoot.getAnimations().map(({ finished }) => finished)),
      this.element,
    );
    const folder = process.env.HANOI_SCREENSHOTS;
    if (folder) await this.browser.screenshot(join(folder, `${name}-${scheme}.png`));

    const { paper, texts } = await read();
    assert.equal(tone(paper), scheme, "the figure follows the page");
    assert.ok(texts.length >= 3, "the figure has text");
    for (const { text, ink, ground } of texts) {
      const contrast = (Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05);
      assert.ok(contrast >= 4.5, `"${text}" has a contrast of ${contrast.toFixed(2)}`);
    }
  }
}

/** Runs in the page. */
function readLuminances(element) {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (const colour of layers) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const probe = document.documentElement.appendChild(document.createElement("div"));
  probe.style.background = "Canvas";
  const blank = getComputedStyle(probe).backgroundColor;
  probe.remove();
  const layersUnder = (node) =>
    node
      ? [
          ...layersUnder(node.parentElement ?? node.getRootNode().host),
          getComputedStyle(node).backgroundColor,
        ]
      : [blank];

  const widget = element.shadowRoot.querySelector(".hanoi");
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  const diskUnder = ({ dataset }) => widget.querySelectorAll(`[part~=disk][data-size="${dataset.size}"]`);
  const texts = [...widget.querySelectorAll("*")]
    .filter((node) => hasText(node) && node.getBoundingClientRect().width > 1)
    .filter((node) => !node.closest("[aria-disabled=true]"))
    .map((node) => ({
      text: node.textContent,
      ink: luminance(...layersUnder(node), getComputedStyle(node)[node.ownerSVGElement ? "fill" : "color"]),
      ground: luminance(
        ...layersUnder(node),
        ...[...diskUnder(node)].map((disk) => getComputedStyle(disk).fill),
      ),
    }));
  return { page: luminance(...layersUnder(element)), paper: luminance(...layersUnder(widget)), texts };
}

export async function press(browser, ...keys) {
  await browser.driver
    .actions()
    .sendKeys(...keys)
    .perform();
}

/** Clicks the first match that a reader could: themes keep copies of their links in hidden drawers. */
export async function click(browser, selector) {
  const target = await browser.until(
    (selector) =>
      [...document.querySelectorAll(selector)].find((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    selector,
  );
  await target.click();
}

/** A theme that loads fonts or scripts from elsewhere would make the tests depend on the network. */
export async function assertNothingRemote(browser) {
  const remote = await browser.run(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.startsWith("http") && !name.startsWith(location.origin)),
  );
  assert.deepEqual(remote, []);
}
