// The Quarto example, as a website and as one self-contained file.
import { copyFileSync } from "node:fs";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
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

  it("draws from disk with embed-resources", async () => {
    const handout = copyExample("quarto", "hanoi.js");
    handout.run(["quarto", "render", "index.qmd", "--metadata", "embed-resources:true"]);
    // Away from the site's folder, no hanoi.js lies beside it.
    copyFileSync(handout.path("_site/index.html"), handout.path("_site/site_libs/alone.html"));
    await site.browser.visit(pathToFileURL(handout.path("_site/site_libs/alone.html")).href);
    await (await Figure.find(site.browser)).assertDraws("ABB");
  });
});
