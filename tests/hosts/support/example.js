// A temporary copy of an example, with the built files put where its author would put them.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist } from "../../e2e/support/server.js";

export const root = join(import.meta.dirname, "../../..");

/** `files` are paths in the copy, each ending in the name of a built file. */
export function copyExample(name, ...files) {
  const folder = mkdtempSync(join(tmpdir(), `hanoi-${name}-`));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(root, "examples/hosts", name), folder, { recursive: true });
  for (const file of files) cpSync(join(dist, file.split("/").pop()), join(folder, file));
  return {
    path: (...parts) => join(folder, ...parts),
    run: ([command, ...args], env = {}) =>
      execFileSync(command, args, { cwd: folder, env: { ...process.env, ...env }, stdio: "pipe" }),
  };
}
