// The Sphinx example, with the Furo theme.
import { describe } from "node:test";
import { copyExample } from "./support/example.js";
import { click } from "./support/figure.js";
import { testSite } from "./support/site.js";

describe("Sphinx", () => {
  const notes = copyExample("sphinx", "_static/hanoi.js");
  testSite("sphinx", {
    output: notes.path("_build"),
    build: () => notes.run(["sphinx-build", "--fail-on-warning", ".", "_build"]),
    darken: (browser) => click(browser, ".content-icon-container .theme-toggle"),
  });
});
