// Holds the embedding guide's snippets against the examples, which the other tests run.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { root } from "./support/example.js";

// A snippet is a code block straight after a paragraph that ends with a link to its file and a colon.
const SNIPPET = /\]\(\.\.\/examples\/hosts\/([^)]+)\):\n\n(`{3,})\w*\n(.*?)\n\2\n/gs;

const squeeze = (text) => text.replace(/\s+/g, " ").trim();

function readExample(path) {
  const text = readFileSync(join(root, "examples/hosts", path), "utf8");
  if (!path.endsWith(".ipynb")) return text;
  const { cells } = JSON.parse(text);
  return cells.map(({ source }) => source.join("")).join("\n");
}

describe("the embedding guide", () => {
  const snippets = [...readFileSync(join(root, "docs/embedding.md"), "utf8").matchAll(SNIPPET)];

  it("has a snippet for every host", () => {
    const hosts = new Set(snippets.map(([, path]) => path.split("/")[0]));
    assert.deepEqual([...hosts].sort(), readdirSync(join(root, "examples/hosts")).sort());
  });

  it("quotes the examples word for word", () => {
    for (const [, path, , snippet] of snippets) {
      assert.ok(squeeze(readExample(path)).includes(squeeze(snippet)), `${path} lacks:\n${snippet}`);
    }
  });
});
