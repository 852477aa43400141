// The engine as a plain Rust dependency, from `cargo package` and from a git URL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { root } from "../support/example.js";
import { snippet } from "./guide.js";
import { Project, repository } from "./project.js";

const read = (name) => readFileSync(join(root, name), "utf8");
const [, version] = read("Cargo.toml").match(/^version = "(.*)"$/m);

/** Runs the guide's program, with the crate from this source. */
function assertUsable(source) {
  const project = new Project({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n\n[dependencies]\nhanoi-tower = { ${source} }\n`,
    "src/main.rs": snippet("rust"),
  });
  assert.equal(project.run(["cargo", "run", "--quiet"]), snippet("text").trim());
  // The lock file also lists what other targets would pull in.
  assert.doesNotMatch(readFileSync(project.path("Cargo.lock"), "utf8"), /yew|wasm-bindgen|web-sys|gloo/);
}

describe("the crate", () => {
  it("has the npm package's version", () => assert.equal(JSON.parse(read("package.json")).version, version));

  it("works from `cargo package`, without Yew", () => {
    const download = new Project();
    const options = ["--manifest-path", join(root, "Cargo.toml"), "--target-dir", download.folder];
    // Running the program below verifies it.
    download.run(["cargo", "package", "--package=hanoi-tower", "--allow-dirty", "--no-verify", ...options]);
    download.run(["tar", "-xzf", `package/hanoi-tower-${version}.crate`]);
    assertUsable(`path = "${download.path(`hanoi-tower-${version}`)}"`);
  });

  it("works from a git URL, without Yew", () => {
    assertUsable(`git = "${repository.url}", rev = "${repository.commit}"`);
  });
});
