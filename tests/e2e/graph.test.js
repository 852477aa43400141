// The state graph: pointing, picking, walking and zooming.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt } from "./support/classic.js";
import { DOWN, GRAPH, Key, MARKER, UP, emulated, moveTo, startUser } from "./support/user.js";

const user = startUser();

/** Where a position's node is, found by sending the marker there. */
async function nodeOf(position) {
  await user.follow(`#start=${position}&goal=${position}`);
  return user.point(MARKER);
}

/** Waits until the locator tells of a zoom, and gives it in doublings. */
const zoomOnce = (test) =>
  user.until(
    `() => {
      const power = probe.text("[part=graph]").match(/×2([⁰¹²³⁴-⁹]+)/)?.[1] ?? "⁰";
      const doublings = Number([...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit)).join(""));
      return (${test})(doublings) && { doublings };
    }`,
  );

const isMarkerInView = () => {
  const [marker, view] = ["[part=current]", "[data-picture=graph]"].map((part) =>
    probe.find(part).getBoundingClientRect(),
  );
  return (
    marker.left > view.left &&
    marker.right < view.right &&
    marker.top > view.top &&
    marker.bottom < view.bottom
  );
};

test("pointing at a node previews its position, and clicking one on the path goes to its step", async () => {
  await user.open();
  const [offPath, onPath] = [await nodeOf("BCA"), await nodeOf("CBA")];
  await user.follow("#disks=3");
  await user.hover(offPath);
  await user.sees({ preview: "Preview of BCA", position: "BCA", step: "0", marker: "AAA" });
  await user.hover(".caption");
  await user.sees({ preview: null, position: "AAA" });
  await user.click(onPath);
  await user.sees({ step: "5", marker: "CBA", position: "CBA" });
});

test("a node sets the goal that is being edited, and makes a move in play", async () => {
  await user.open();
  await user.follow("#disks=3&mode=play&moves=AB&step=1");
  const neighbour = await user.point(MARKER);
  await user.follow("#disks=3&mode=play");
  await user.click(neighbour);
  await user.sees({ step: "1", marker: "AAB" });
  await user.follow("#disks=3");
  await user.click("More", "Edit the start and goal", "Goal");
  await user.type("Goal position", "BCA");
  await user.sees({ marker: "BCA" });
  const far = await user.point(MARKER);
  await user.type("Goal position", "CCB");
  await user.sees({ hash: /goal=CCB/ });
  await user.click(far);
  await user.sees({ hash: /goal=BCA/ });
});

test("the keyboard walks the edges and picks a node", async () => {
  await user.open("#disks=3");
  await user.focus(GRAPH);
  await user.press(Key.RETURN, Key.ARROW_UP);
  await user.sees({ preview: "Preview of AAB", speech: /Peg B: 1\./, step: "0" });
  await user.press(Key.ESCAPE);
  await user.sees({ preview: null });
  await user.press(Key.RETURN, Key.ARROW_RIGHT.repeat(4));
  await user.sees({ preview: "Preview of CBB", step: "0" });
  await user.press(Key.RETURN);
  await user.sees({ step: "4", preview: null });
});

test("the buttons, the keys and the wheel zoom in and out", async () => {
  await user.open("#disks=10");
  await user.click("Zoom in on the graph", "Zoom in on the graph", "Zoom out of the graph");
  const { doublings } = await zoomOnce((doublings) => doublings === 1);
  await user.focus(GRAPH);
  await user.press("+++-");
  await zoomOnce((doublings) => doublings === 3);
  await user.press("0");
  await zoomOnce((doublings) => doublings === 0);
  for (let turn = 0; turn < 3; turn++) await user.wheel(GRAPH, -150);
  await zoomOnce((doublings) => doublings >= 1);
  assert.deepEqual([doublings, await user.run(() => scrollY)], [1, 0]);
});

test("at 1,000 disks it zooms to single positions, where a neighbour is exactly one step away", async () => {
  const step = 2n ** 999n + 2n ** 500n + 5n;
  await user.open(`#disks=1000&step=${step}`);
  await user.click("Zoom to single positions");
  await zoomOnce((doublings) => doublings > 990);
  assert.ok(await user.run(isMarkerInView));
  assert.ok((await user.text(GRAPH)).includes(`…${positionAt(1000, step + 1n).slice(-6)}`));
  const [here, reach] = [
    await user.point(MARKER),
    await user.run(() => probe.find("[part=graph]").offsetWidth),
  ];
  await user.click("Follow the marker");
  await user.follow(`#disks=1000&step=${step + 1n}`);
  const next = await user.point(MARKER);
  const apart = Math.hypot(next.x - here.x, next.y - here.y);
  assert.ok(apart > 40 && apart < reach / 2, `${apart} pixels`);
  await user.click(here);
  await user.sees({ step: `${step}` });
});

test("the view follows the marker until it is dragged away", async () => {
  await user.open("#disks=64");
  await user.click("Zoom to single positions");
  await user.type("Step", "2^40");
  await user.until(isMarkerInView);
  await user.drag(await user.point(GRAPH, 0.3, 0.8), await user.point(GRAPH, 0.5, 0.7));
  await user.click("Go to the end");
  await user.sees({ position: "C".repeat(64) });
  assert.equal(await user.run(isMarkerInView), false);
  await user.click("Follow the marker");
  await user.until(isMarkerInView);
});

test("two fingers pinch", emulated, async () => {
  await user.open("#disks=1000");
  const finger = async (from, to) => [
    moveTo(await user.point(GRAPH, from, 0.8)),
    DOWN,
    moveTo(await user.point(GRAPH, (from + to) / 2, 0.8)),
    moveTo(await user.point(GRAPH, to, 0.8)),
    UP,
  ];
  await user.touch(await finger(0.46, 0.2), await finger(0.54, 0.8));
  const { doublings } = await zoomOnce((doublings) => doublings > 0);
  assert.ok(doublings >= 2 && doublings <= 3, `${doublings}`);
});

test("where there is no graph, one line says why", async () => {
  await user.open("#puzzle=bicolour&disks=3");
  assert.match(await user.text(".no-graph"), /colour/);
  await user.follow("#pegs=6&disks=20");
  assert.match(await user.text(".no-graph"), /up to 3 disks/);
});
