// A user's project, in a temporary folder outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../support/example.js";

export class Project {
  constructor(files = {}) {
    this.folder = mkdtempSync(join(tmpdir(), "hanoi-user-"));
    process.once("exit", () => rmSync(this.folder, { recursive: true, force: true }));
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Gives the command's output. */
  run([command, ...args], env = {}) {
    const options = { cwd: this.folder, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
    try {
      return execFileSync(command, args, options).trim();
    } catch (error) {
      // tsc reports on its standard output, which the message leaves out.
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }
}

/** This checkout as a git URL, and its last commit. Uncommitted changes are no part of it. */
export const repository = {
  url: pathToFileURL(root).href.replace(/\/$/, ""),
  commit: execFileSync("git", ["rev-parse", "HEAD"], { cwd: root, encoding: "utf8" }).trim(),
};
