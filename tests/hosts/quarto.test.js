// The Quarto example, as a website and as one self-contained file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { copyExample } from "./support/example.js";
import { Figure, click } from "./support/figure.js";
import { testSite } from "./support/site.js";

describe("Quarto", () => {
  const notes = copyExample("quarto", "hanoi.js");
  const site = testSite("quarto", {
    output: notes.path("_site"),
    build: () => notes.run(["quarto", "render"]),
    darken: (browser) => click(browser, ".quarto-color-scheme-toggle"),
  });

  it("needs no hanoi.js beside it with embed-resources", async () => {
    const handout = copyExample("quarto", "hanoi.js");
    handout.run(["quarto", "render", "index.qmd", "--metadata", "embed-resources:true"]);
    site.server.requests.length = 0;
    await site.browser.visit(site.server.add("alone.html", readFileSync(handout.path("_site/index.html"))));
    await (await Figure.find(site.browser)).assertDraws("ABB");
    assert.doesNotMatch(site.server.requests.join(), /hanoi\.js/);
  });
});
