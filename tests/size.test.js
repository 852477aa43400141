// The download may not outgrow its budget unnoticed.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dist } from "./e2e/support/server.js";

const gzipped = (name) => gzipSync(readFileSync(`${dist}/${name}`), { level: 9 }).length;

for (const [what, files, budget] of [
  ["hanoi.js", /^hanoi\.js$/, 180_000],
  ["the page", /^(index|page-)/, 220_000],
]) {
  test(`${what} is within its budget, gzipped`, () => {
    const names = readdirSync(dist).filter((name) => files.test(name));
    const size = names.reduce((sum, name) => sum + gzipped(name), 0);
    assert.ok(size > 0 && size <= budget, `${what} is ${size} bytes; see docs/speed.md for where they go.`);
  });
}
