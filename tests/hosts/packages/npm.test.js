// The tarball from `npm pack`, installed where there is no Rust.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { describe } from "node:test";
import { root } from "../support/example.js";
import { testElementPackage } from "./element.js";
import { Project } from "./project.js";

describe("the npm tarball", () => {
  testElementPackage((project) => {
    const download = new Project();
    // dist/ is built already.
    download.run(["npm", "pack", "--ignore-scripts", root]);
    const [tarball] = readdirSync(download.folder);

    const PATH = download.path("bin");
    mkdirSync(PATH);
    for (const name of ["node", "npm", "sh"]) {
      symlinkSync(download.run(["sh", "-c", `command -v ${name}`]), download.path("bin", name));
    }
    assert.throws(() => project.run(["sh", "-c", "command -v cargo"], { PATH }));
    project.run(["npm", "install", "--offline", "--no-audit", download.path(tarball)], { PATH });
  });
});
