// The download may not outgrow its budget unnoticed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dist } from "./e2e/support/server.js";

const BUDGET = 231_000;

test("hanoi.js is within its budget, gzipped", () => {
  const size = gzipSync(readFileSync(`${dist}/hanoi.js`), { level: 9 }).length;
  assert.ok(size <= BUDGET, `hanoi.js is ${size} bytes; see docs/speed.md for where they go.`);
});
