// The MkDocs Material example, whose instant navigation swaps the page without running scripts again.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { copyExample } from "./support/example.js";
import { Figure, click, press } from "./support/figure.js";
import { testSite } from "./support/site.js";

describe("MkDocs Material", () => {
  const notes = copyExample("mkdocs", "docs/hanoi.js");
  const site = testSite("mkdocs", {
    output: notes.path("site"),
    build: (url) => notes.run(["mkdocs", "build", "--strict"], { SITE_URL: url }),
    darken: (browser) => click(browser, "label[title='Dark theme']"),
  });

  it("stops a playing figure that instant navigation takes away", async () => {
    await site.figure.focus();
    await press(site.browser, " ");
    await site.browser.run((element) => void (window.earlier = element), site.figure.element);
    await click(site.browser, "a[href*=counting]");
    await Figure.find(site.browser, "hanoi-tower[disks='5']");
    const earlier = await site.browser.run(() => [window.earlier?.isConnected, window.earlier?.playing]);
    assert.deepEqual(earlier, [false, false]);
  });
});
