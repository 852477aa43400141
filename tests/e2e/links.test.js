// Every link and snippet in tests/data/links.json restores its state.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startUser } from "./support/user.js";

const user = startUser();

const { links, pageOnly, snippets } = JSON.parse(
  await readFile(new URL("../data/links.json", import.meta.url)),
);

function restores({ link, html, shows, matches = {} }) {
  const patterns = Object.entries(matches).map(([name, pattern]) => [name, new RegExp(pattern)]);
  return user.sees({ error: null, ...shows, ...Object.fromEntries(patterns) }, link ?? html);
}

const settingsOf = ({ link }) => [...new URLSearchParams(link.slice(1))];

test("each link restores its state in the page, whatever was there before", async () => {
  await user.open("#disks=2");
  for (const row of [...links, ...pageOnly]) {
    await (row.link.startsWith("?") ? user.open(row.link) : user.follow(row.link));
    await restores(row);
    if (row.link.startsWith("?")) await user.open();
  }
});

test("each link's settings restore the same state as attributes", async () => {
  await user.embed("");
  for (const row of links) {
    await user.run((settings) => {
      const tower = document.createElement("hanoi-tower");
      for (const [name, value] of settings) tower.setAttribute(name, value);
      document.body.replaceChildren(tower);
      return tower.ready;
    }, settingsOf(row));
    await restores(row);
  }
});

test("each snippet restores its state", async () => {
  for (const row of snippets) {
    await user.embed(row.html);
    await restores(row);
  }
});

test("the table covers every setting", async () => {
  await user.embed("");
  const settings = await user.run(() => customElements.get("hanoi-tower").observedAttributes);
  const covered = links.filter((row) => !row.matches?.error).flatMap(settingsOf);
  assert.deepEqual(
    settings.filter((setting) => setting !== "embed" && !covered.some(([name]) => name === setting)),
    [],
  );
});
