// The page's playback: buttons, keys, the timeline and the step field.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt } from "./support/classic.js";
import { DOWN, Key, UP, moveTo, startUser } from "./support/user.js";

const user = startUser();

test("4 disks play through, with the marker walking one side of the triangle", async () => {
  await user.open("#speed=8");
  await user.run(() => {
    const marker = () => ["cx", "cy"].map((name) => Number(probe.find("[part=current]").getAttribute(name)));
    window.trail = [marker()];
    const changes = { subtree: true, attributes: true };
    new MutationObserver(() => trail.push(marker())).observe(probe.find("[part=graph]"), changes);
  });
  await user.click(".round.main");
  await user.sees({ step: "15", position: "CCCC", marker: "CCCC", playing: false, caption: /Solved!$/ });
  const trail = await user.run(() => trail);
  const across = trail.map(([x]) => x);
  assert.equal(new Set(trail.map(([, y]) => y)).size, 1);
  assert.deepEqual(
    across,
    across.toSorted((a, b) => a - b),
  );
  assert.ok(new Set(across).size > 2, "the marker passes between the corners");
});

test("step 2^63 of 64 disks has disk 64 just moved", async () => {
  await user.open("#disks=64&step=2^63");
  await user.sees({
    step: `${2n ** 63n}`,
    position: "C" + "B".repeat(63),
    caption: "Disk 64 moved from A to C",
  });
});

test("the buttons step, jump, loop and pause", async () => {
  await user.open("#disks=3");
  await user.click("Next step", "Next step", "Next step", "Previous step");
  await user.sees({ step: "2", position: "ABC", caption: "Disk 2 moved from A to B" });
  await user.click("Go to the end", "Next step");
  await user.sees({ step: "7", position: "CCC" });
  await user.click("Go to the start", "Previous step");
  await user.sees({ step: "0", position: "AAA" });

  await user.choose("Speed", "8");
  await user.click("Loop", "Go to the end", "Previous step", ".round.main");
  await user.sees({ looping: true, speed: "8", playing: true, step: /^[1-5]$/ });
  await user.click("Pause");
  const { step } = await user.sees({ playing: false, position: /^[ABC]{3}$/ });
  await user.sees({ position: positionAt(3, step) });
});

test("the keys work before anything has been clicked", async () => {
  await user.open("#disks=6&speed=0.1");
  await user.press(Key.ARROW_RIGHT.repeat(3), Key.ARROW_LEFT);
  await user.sees({ step: "2" });
  await user.press(Key.END);
  await user.sees({ step: "63", position: "CCCCCC" });
  await user.press(Key.HOME, [Key.SHIFT, Key.ARROW_RIGHT]);
  await user.sees({ step: "4" });
  await user.press(" ");
  await user.sees({ playing: true });
  await user.press(" ", "?");
  await user.sees({ playing: false, sheet: "Rules and keys" });
  await user.press(Key.ESCAPE);
  await user.sees({ sheet: null });
});

test("the top speed on offer finishes 64 disks", async () => {
  await user.open("#disks=64&step=90%25");
  await user.choose("Speed", await user.run(() => [...probe.locate("Speed").options].at(-1).value));
  await user.press(" ");
  await user.sees({ step: `${2n ** 64n - 1n}`, position: "C".repeat(64), playing: false });
});

test("the timeline scrubs live, follows a pointer that strays, and lets go on release", async () => {
  await user.open("#disks=4");
  const along = (share) => user.point("Timeline", share);
  await user.run(() => {
    window.shown = new Set();
    const note = () => shown.add(`${probe.state().step} ${probe.state().position}`);
    new MutationObserver(note).observe(probe.locate("Timeline"), { attributeFilter: ["aria-valuenow"] });
  });
  const [begun, strayed, beyond] = [await along(0.2), { ...(await along(0.8)), y: 150 }, await along(1.01)];
  const rest = { type: "pause", duration: 50 };
  await user.mouse(moveTo(begun), DOWN, moveTo(strayed), rest, moveTo(beyond), UP, moveTo(await along(0.5)));
  await user.browser.frames();
  await user.sees({ step: "15", hash: "#disks=4&step=15" });
  assert.deepEqual(
    await user.run(() => [...shown]),
    [3, 12, 15].map((step) => `${step} ${positionAt(4, step)}`),
  );
});

test("the timeline of 64 disks zooms down to single steps", async () => {
  await user.open("#disks=64&step=2^63");
  await user.click("Zoom in on the timeline");
  await user.focus("Timeline");
  await user.press("+".repeat(30));
  await user.sees({ step: `${2n ** 63n}` });
  const inView = Number.parseInt(await user.text(".zoom .detail"));
  const [left, right] = [await user.point("Timeline", 0.25), await user.point("Timeline", 0.75)];
  const stride = (right.x - left.x) / inView;
  const reached = new Set();
  for (let index = 0; index < 8; index++) {
    await user.click({ ...left, x: left.x + index * stride });
    await user.browser.frames();
    reached.add(BigInt((await user.state()).step) - 2n ** 63n);
  }
  const steps = [...reached].map(Number);
  assert.ok(steps.length >= 4 && Math.abs(steps[0]) < inView, `${steps}`);
  assert.deepEqual(
    steps,
    steps.map((_, index) => steps[0] + index),
  );
});

test("the step field takes every spelling, exactly", async () => {
  await user.open("#disks=64&views=towers");
  const spellings = [
    ["1234567", 1234567n],
    ["0b1011", 11n],
    ["1,234,567", 1234567n],
    ["0xff", 255n],
    ["1 234 567", 1234567n],
    ["1e18", 10n ** 18n],
    ["1_234_567", 1234567n],
    ["2^63", 2n ** 63n],
    ["2^64-1", 2n ** 64n - 1n],
    ["50%", 2n ** 63n - 1n],
    [" END ", 2n ** 64n - 1n],
  ];
  for (const [text, step] of spellings) {
    await user.type("Step", text);
    await user.sees({ step: `${step}`, position: positionAt(64, step), error: null });
  }
});

test("a number of 302 digits can be read in full", async () => {
  await user.open("#disks=1000&step=2^999");
  await user.click(".step button");
  await user.sees({ sheet: "Every digit", step: `${2n ** 999n}` });
  const digits = await user.run(() => probe.all(".digits").map((number) => number.textContent));
  assert.deepEqual(digits, [`${2n ** 999n}`, `${2n ** 1000n - 1n}`]);
});

test("playback keeps within a range", async () => {
  await user.open("#range=4..8&speed=30");
  await user.press(Key.ARROW_LEFT);
  await user.sees({ step: "4" });
  await user.press(" ");
  await user.sees({ step: "8", playing: false, position: "CBBB" });
});
