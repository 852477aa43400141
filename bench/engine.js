// The position at a step, by the engine alone: as wasm in the browser, and as a native Rust library.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { SIZES, headings } from "./sizes.js";

const target = new URL("../target/", import.meta.url);

export async function engine({ open, site, browser, table }) {
  const output = execFileSync(new URL("release/bench-native", target).pathname, SIZES.map(String)).toString();
  const native = output
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const url = site.add(
    "engine.wasm",
    readFileSync(new URL("wasm32-unknown-unknown/release/bench_engine.wasm", target)),
    { "content-type": "application/wasm" },
  );
  await open();
  const [baseline, ...wasm] = await browser.run(
    async (url, sizes, variants) => {
      const { prepare, seek_all } = (await WebAssembly.instantiateStreaming(fetch(url))).instance.exports;
      const microseconds = (seekAll) => {
        const once = () => {
          const start = performance.now();
          const seeks = seekAll();
          return ((performance.now() - start) * 1000) / seeks;
        };
        return probes.median(Array.from({ length: 60 }, once).slice(30));
      };
      const byBits = (disks) => {
        const steps = Array.from({ length: 256 }, () => probes.randomStep(2n ** BigInt(disks) - 1n));
        return microseconds(() => steps.map((step) => baselines.positionByBits(disks, step)).length);
      };
      const byEngine = (variant, disks) => {
        prepare(variant, disks, Math.random() * 2 ** 31);
        return microseconds(seek_all);
      };
      return [
        sizes.map(byBits),
        ...variants.map((_, variant) => sizes.map((disks) => byEngine(variant, disks))),
      ];
    },
    url,
    SIZES,
    native,
  );
  table("Position at a step, engine alone in wasm, µs", headings("Puzzle"), [
    ...wasm.map((times, variant) => [native[variant][0], ...times]),
    ["Baseline: the classic bit formula in BigInt", ...baseline],
    ["Classic, times as fast", ...baseline.map((time, column) => time / wasm[0][column])],
  ]);
  table(
    "Position at a step, native library, µs",
    headings("Puzzle"),
    native.map(([name, ...times]) => [name, ...times.map(Number)]),
  );
}
