// What is downloaded, how soon it shows, and what it costs at rest.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "../tests/e2e/support/server.js";
import { spent } from "./metrics.js";

export function download({ table }) {
  const size = (name) => gzipSync(readFileSync(`${dist}/${name}`), { level: 9 }).length / 1000;
  const page = readdirSync(dist).filter((name) => /^(index|page-)/.test(name));
  table(
    "Download, gzipped",
    ["File", "KB"],
    [
      ["`hanoi.js`", size("hanoi.js")],
      ["The page, up to its first working control", page.reduce((sum, name) => sum + size(name), 0)],
      ["`index.html` alone, which holds the first picture", size("index.html")],
      ["`hanoi.html`", size("hanoi.html")],
    ],
  );
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function throttle(browser, isSlow) {
  await browser.devtools("Network.enable");
  await browser.devtools("Network.emulateNetworkConditions", {
    offline: false,
    latency: isSlow ? 150 : 0,
    downloadThroughput: isSlow ? 1.6e6 / 8 : -1,
    uploadThroughput: -1,
  });
}

export async function firstPicture({ site, browser, table }) {
  await throttle(browser, true);
  const bare = site.add("bare.html", "<!doctype html><title>Bare</title><p>Tower of Hanoi");
  const times = { bare: [], page: [] };
  for (let round = 0; round < 9; round++) {
    for (const [name, url] of [
      ["bare", bare],
      ["page", site.url],
    ]) {
      await browser.devtools("Network.clearBrowserCache");
      await (name === "page" ? browser.visitApp(url) : browser.visit(url));
      times[name].push(
        await browser.until(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime),
      );
    }
  }
  await throttle(browser, false);
  const [baseline, page] = [times.bare, times.page].map(median);
  table(
    "First picture at 1.6 Mbit/s and 150 ms latency",
    ["Page, ms", "Bare HTML page, ms", "Times as long"],
    [[page, baseline, page / baseline]],
  );
}

/** Runs before any of a page's own scripts, and leaves the time at which its widget first works. */
function noteStart() {
  globalThis.started = new Promise((resolve) => {
    const done = () => resolve(performance.now());
    new MutationObserver(done).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    addEventListener("DOMContentLoaded", () => document.querySelector("hanoi-tower")?.ready.then(done));
  });
}

export async function firstControl({ site, browser, table }) {
  const { identifier } = await browser.devtools("Page.addScriptToEvaluateOnNewDocument", {
    source: `(${noteStart})()`,
  });
  const rows = [];
  for (const [name, url] of [
    ["Page", site.url],
    ["Element", site.embed("<hanoi-tower></hanoi-tower>")],
  ]) {
    const row = [name];
    for (const isSlow of [true, false]) {
      await throttle(browser, isSlow);
      const times = [];
      for (let round = 0; round < 7; round++) {
        await browser.devtools("Network.clearBrowserCache");
        await browser.visit(url);
        times.push(await browser.run(() => globalThis.started));
      }
      row.push(median(times));
    }
    rows.push(row);
  }
  await browser.devtools("Page.removeScriptToEvaluateOnNewDocument", { identifier });
  table("First working control, ms", ["Interface", "1.6 Mbit/s and 150 ms", "From this machine"], rows);
}

export async function idle({ open, browser, table }) {
  await open();
  await browser.run(async () => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
      const result = await instantiate(...values);
      globalThis.memory = result.instance.exports.memory;
      return result;
    };
    await probes.widget({});
  });
  const sample = async () => {
    await browser.devtools("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await browser.devtools("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + (await browser.run(() => globalThis.memory.buffer.byteLength));
  };
  const before = await sample();
  await browser.run(async () => {
    const sizes = [4, 7, 12, 64, 100];
    document.body.insertAdjacentHTML(
      "beforeend",
      sizes.map((disks) => `<hanoi-tower disks="${disks}" step="37%"></hanoi-tower>`.repeat(10)).join(""),
    );
    await Promise.all([...document.querySelectorAll("hanoi-tower")].map((tower) => tower.ready));
  });
  await browser.frames();
  const each = ((await sample()) - before) / 50 / 1000;
  const { time: busy } = await spent(browser, "ScriptDuration", () => browser.driver.sleep(2000));

  const play = (frames) =>
    browser.run(async (frames) => {
      globalThis.player ??= await probes.widget({
        disks: 64,
        speed: "2^58",
        loop: "",
        autoplay: "",
        views: "towers,graph,recursion",
      });
      for (let frame = 0; frame < frames; frame++) await probes.frame();
      return globalThis.memory.buffer.byteLength;
    }, frames);
  const settled = await play(60);
  const growth = ((await play(600)) - settled) / 1000;
  table(
    "At rest and in long play",
    ["Measure", "Value"],
    [
      ["Memory of each of 50 widgets (wasm, script and DOM heaps), KB", each],
      ["Script time of 50 paused widgets in 2 s, ms", busy],
      ["Growth of wasm memory over 600 frames of play, KB", growth],
    ],
  );
}
