// Runs the benchmarks named on the command line, or all of them, and prints Markdown tables.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Browser } from "../tests/e2e/support/browser.js";
import { dist, serve } from "../tests/e2e/support/server.js";
import * as drawing from "./drawing.js";
import * as engine from "./engine.js";
import * as loading from "./loading.js";
import * as work from "./work.js";

const BENCHMARKS = { ...loading, ...drawing, ...engine, ...work };
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const instruments = read("probes.js") + read("baselines.js");

const site = await serve();
const browser = await Browser.open();
// Isolation raises the clock's resolution from 100 to 5 microseconds.
const isolated = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
const app = site.add("app.html", readFileSync(`${dist}/index.html`), isolated);
const notes = site.embed("", isolated);

const bench = {
  site,
  browser,
  /** Opens an empty page that has the element's script, or the app with these settings. */
  async open(settings) {
    await (settings === undefined ? browser.visit(notes) : browser.visitApp(`${app}#${settings}`));
    await browser.driver.executeScript(instruments);
  },
  table(title, headings, rows) {
    const figure = (cell) =>
      typeof cell === "number"
        ? Number(cell.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 })
        : cell;
    const line = (cells) => `| ${cells.map(figure).join(" | ")} |`;
    console.log(
      [`\n### ${title}\n`, line(headings), line(headings.map(() => "---")), ...rows.map(line)].join("\n"),
    );
  },
};

try {
  const version = (await browser.driver.getCapabilities()).getBrowserVersion();
  console.log(`Headless Chromium ${version}, ${cpus().length} cores of ${cpus()[0].model}.`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
    if (!BENCHMARKS[name])
      throw new Error(`No benchmark '${name}'. Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
    await BENCHMARKS[name](bench);
  }
} finally {
  await browser.close();
  site.close();
}
