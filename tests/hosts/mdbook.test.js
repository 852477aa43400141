// The mdBook example, whose arrow keys turn the page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { copyExample } from "./support/example.js";
import { Figure, click, press } from "./support/figure.js";
import { testSite } from "./support/site.js";

describe("mdBook", () => {
  const book = copyExample("mdbook", "hanoi.js");
  const site = testSite("mdbook", {
    output: book.path("book"),
    build: () => book.run(["mdbook", "build"]),
    async darken(browser) {
      await click(browser, "[id$=theme-toggle]");
      await click(browser, "button[id$=navy]");
    },
  });

  it("leaves the arrows to the book while the figure has no focus", async () => {
    await press(site.browser, Key.ARROW_RIGHT);
    const figure = await Figure.find(site.browser, "hanoi-tower[disks='5']");
    assert.equal(await figure.get("step"), "12");
  });
});
