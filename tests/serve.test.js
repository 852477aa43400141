// Lecturers take their files from a page that `scripts/serve` runs, so those must be the release's own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { dist } from "./e2e/support/server.js";

test("scripts/serve gives the same files as scripts/build", { timeout: 600_000 }, async (context) => {
  const [port, folder] = [await findFreePort(), await mkdtemp(join(tmpdir(), "hanoi-serve-"))];
  const script = join(import.meta.dirname, "../scripts/serve");
  const server = spawn(script, ["--port", port, "--dist", folder], { stdio: "ignore" });
  const stopped = once(server, "exit");
  context.after(async () => {
    server.kill();
    await stopped;
    await rm(folder, { recursive: true });
  });

  const get = (name) => fetch(`http://127.0.0.1:${port}/${name}`);
  while (!(await get("").catch(() => false))) {
    assert.equal(server.exitCode, null, "The server stopped.");
    await sleep(250, null, { signal: context.signal });
  }
  for (const name of ["index.html", "hanoi.js", "hanoi.html"]) {
    const [served, built] = [await (await get(name)).text(), await readFile(join(dist, name), "utf8")];
    assert.ok(served === built, `${name} differs`);
  }
});
