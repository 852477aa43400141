// The tests that the npm package must pass, however it was installed.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { Browser } from "../../e2e/support/browser.js";
import { serve } from "../../e2e/support/server.js";
import { root } from "../support/example.js";
import { Figure } from "../support/figure.js";
import { snippet } from "./guide.js";
import { Project } from "./project.js";

const HEAD = '<!doctype html><html lang="en"><title>Notes</title>';
const FIGURE = '<hanoi-tower disks="3" step="3"></hanoi-tower>';
const ESBUILD = ["npm", "exec", "--yes", "--package=esbuild@0.28.2", "--", "esbuild"];

/** Call inside `describe`. `install(project)` adds the package to an empty project. */
export function testElementPackage(install) {
  const project = new Project({ "package.json": '{ "private": true, "type": "module" }' });
  let browser, server;
  before(async () => {
    install(project);
    server = await serve(project.folder);
    browser = await Browser.open();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  async function open(name, body) {
    await browser.visit(server.add(name, HEAD + body));
    return Figure.find(browser);
  }

  it("holds the built files and no sources, and depends on nothing", () => {
    const list = (folder) => readdirSync(project.path("node_modules", folder));
    const isDocument = (name) => name.endsWith(".md");
    assert.deepEqual(
      list(".").filter((name) => !name.startsWith(".")),
      ["hanoi-tower"],
    );
    assert.deepEqual(
      list("hanoi-tower").filter((name) => !isDocument(name)),
      ["LICENSE", "dist", "package.json"],
    );
    for (const name of ["hanoi.d.ts", "hanoi.html", "hanoi.js", "index.html"]) {
      assert.ok(list("hanoi-tower/dist").includes(name), name);
    }
  });

  it("draws by script tag", async () => {
    await (await open("tag.html", snippet("html"))).assertDraws("ABB");
  });

  it("serves the whole page", async () => {
    await browser.visitApp(`${server.url}node_modules/hanoi-tower/dist/#disks=6`);
    const disks = await browser.run(() => document.querySelectorAll("[part~=disk]").length);
    assert.equal(disks, 6);
  });

  for (const format of ["esm", "iife"]) {
    it(`draws from a minified ${format} bundle`, async () => {
      project.write("main.ts", snippet("ts"));
      project.run([
        ...ESBUILD,
        "main.ts",
        "--bundle",
        "--minify",
        `--format=${format}`,
        `--outfile=${format}.js`,
      ]);
      const script = `<script ${format === "esm" ? 'type="module"' : "defer"} src="${format}.js"></script>`;
      const figure = await open(`${format}.html`, script + FIGURE);
      await browser.until((element) => element.step === 7n, figure.element);
      await figure.assertDraws("CCC");
    });
  }

  it("can be imported and required on a server, where it leaves no trace", () => {
    for (const [type, load] of [
      ["module", 'await import("hanoi-tower")'],
      ["commonjs", 'require("hanoi-tower")'],
    ]) {
      const names = "Object.getOwnPropertyNames(globalThis)";
      const code = `const before = ${names}; ${load}; console.log(${names}.length - before.length)`;
      assert.equal(project.run(["node", `--input-type=${type}`, "--eval", code], { NO_COLOR: "1" }), "0");
    }
  });

  it("lets a build script find hanoi.html", () => {
    const found = project.run(["node", "--print", 'require.resolve("hanoi-tower/dist/hanoi.html")']);
    assert.match(found, /node_modules.hanoi-tower.dist.hanoi\.html$/);
  });

  for (const [module, resolution] of [
    ["esnext", "bundler"],
    ["nodenext", "nodenext"],
  ]) {
    it(`has types under ${resolution} resolution, which reject a wrong peg`, () => {
      const tsc = [join(root, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--target", "es2022"];
      const check = (file) =>
        project.run([...tsc, "--module", module, "--moduleResolution", resolution, file]);
      project.write("right.ts", snippet("ts"));
      project.write(
        "wrong.ts",
        'import "hanoi-tower";\ndocument.createElement("hanoi-tower").move("A", "Z");',
      );
      assert.equal(check("right.ts"), "");
      assert.throws(() => check("wrong.ts"), /'"Z"' is not assignable to parameter of type 'Peg'/);
    });
  }
}
