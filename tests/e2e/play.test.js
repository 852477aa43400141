// Solving by hand, and editing the start and the goal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pairs, positionAt, solve } from "./support/classic.js";
import { DOWN, Key, UP, moveTo, startUser } from "./support/user.js";

const user = startUser();

const drag = async (from, to) => user.drag(await user.peg(from), await user.peg(to));
const PLAY_MODE = ".modes > :nth-child(2)";

test("disks move by dragging, by tapping two pegs, and by letters or digits", async () => {
  await user.open("#disks=3&mode=play");
  await drag("A", "C");
  await user.sees({ position: "AAC", status: "1 move made. Fewest still needed: 6." });
  await user.click(await user.peg("A"), await user.peg("B"));
  await user.sees({ position: "ABC", marker: "ABC" });
  await user.press("cb", "13", "BA", "23", "ac");
  await user.sees({ position: "CCC", status: "Solved in 7 moves, the fewest possible." });
});

test("the pegs are buttons for a keyboard with no letters", async () => {
  await user.open("#disks=2&mode=play");
  await user.focus("Lift the top disk of A");
  await user.press(Key.RETURN, Key.TAB, " ");
  await user.sees({ position: "AB", playing: false });
});

test("a disk in the hand lights its legal targets, and Escape puts it back", async () => {
  await user.open("#disks=3&mode=play&moves=AB&step=1");
  const [from, legal] = [await user.peg("A"), await user.peg("C")];
  await user.mouse(moveTo(from), DOWN, moveTo({ ...from, x: from.x + 40 }));
  await user.sees({ position: null });
  const light = await user.run(() =>
    probe.find('[part=towers] [fill="var(--highlight)"]').getBoundingClientRect().toJSON(),
  );
  assert.ok(Math.abs(light.x + light.width / 2 - legal.x) < 2, "only peg C is lit");
  await user.press(Key.ESCAPE);
  await user.mouse(moveTo(legal), UP);
  await user.sees({ position: "AAB", step: "1" });
});

test("an illegal move springs back with the reason", async () => {
  await user.open("#disks=3&mode=play&rules=cyclic");
  await drag("A", "C");
  await user.sees({ status: /^Not allowed: .*A to C/, position: "AAA", step: "0" });
  await user.press("ab", "ab");
  await user.sees({
    status: /^Not allowed: disk 2 .*disk 1/,
    speech: /^Not allowed/,
    position: "AAB",
    step: "1",
  });
});

test("fast input in mid-animation is never lost", async () => {
  await user.open("#disks=5&mode=play&speed=0.1");
  const moves = solve(5);
  const pegs = { A: await user.peg("A"), B: await user.peg("B"), C: await user.peg("C") };
  const taps = ({ from, to }) => [from, to].flatMap((peg) => [moveTo(pegs[peg]), DOWN, UP]);
  await user.mouse(...moves.slice(0, 7).flatMap(taps));
  await user.press(pairs(moves.slice(7)).replaceAll(",", "").toLowerCase());
  await user.sees({ step: "31", marker: "CCCCC", status: /^Solved in 31 moves/ });
});

test("undo, redo, a hint and finishing from here", async () => {
  await user.open("#disks=3&mode=play&speed=30");
  await user.press("ab", "ac");
  await user.click("Undo", "Undo", "Redo");
  await user.sees({ step: "1", total: "2", position: "AAB" });
  await user.press("bc");
  await user.sees({ step: "2", total: "2", position: "AAC" });
  await user.click("Hint");
  await user.sees({ status: "Hint: Disk 2 goes from A to B." });
  await user.click("Finish from here");
  await user.sees({ position: "CCC", playing: false, status: "Solved in 8 moves; it can be done in 7." });
  await user.click("Start over");
  await user.sees({ position: "AAA", total: "0" });
  await user.click("Earlier attempt");
  await user.sees({ position: "CCC", total: "8" });
});

test("a solution can be taken over at any step, and the attempt survives a reload", async () => {
  await user.open("#disks=64&step=2^63");
  await user.click(PLAY_MODE);
  await user.press("bc", "ba", Key.ARROW_LEFT);
  const taken = { mode: "play", step: "1", total: "2", position: positionAt(64, 2n ** 63n + 1n) };
  await user.sees({ ...taken, hash: new RegExp(`takeover=${2n ** 63n}&moves=BC,BA&step=1`) });
  await user.reload();
  await user.sees(taken);
});

test("an attempt too long for a link survives a reload, and is offered as a file", async () => {
  await user.open("#disks=12&mode=play&speed=1e6");
  await user.click("Finish from here");
  await user.sees({ step: "4095", playing: false });
  await user.until(() => history.state?.includes("step=4095"));
  await user.reload();
  await user.sees({ step: "4095", total: "4095", hash: /^.{0,100}$/ });
  assert.ok(await user.has("Too long for a link: save as a file"));
});

test("two colours and more pegs can be played too", async () => {
  await user.open("#puzzle=double&disks=1&mode=play");
  await user.press("ab", "ac", "ba");
  await user.sees({ step: "3" });
  await user.follow("#pegs=5&disks=2&mode=play");
  await user.press("ad", "15", "de");
  await user.sees({ position: "EE", status: /^Solved in 3 moves/ });
});

test("the start and the goal are edited by dragging, typing and shuffling", async () => {
  await user.open("#disks=3");
  await user.click("More", "Edit the start and goal");
  await user.drag(await user.point('[part=disk][data-size="3"]'), await user.peg("B"));
  await user.sees({ position: "BAA", hash: /start=BAA/ });
  await user.click("Goal");
  await user.type("Goal position", "abx");
  await user.sees({ error: /^goal/, position: "CCC" });
  await user.type("Goal position", "abb");
  await user.sees({ error: null, position: "ABB" });
  await user.click("Done");
  await user.sees({ position: "BAA", total: "5" });

  await user.follow("#disks=40");
  await user.click("More", "Edit the start and goal", "Shuffle");
  await user.sees({ position: /^(?=.*A)(?=.*[BC])[ABC]{40}$/ });
});

test("opening the editor closes the settings", async () => {
  await user.open();
  await user.click("More", "Edit the start and goal");
  await user.sees({ status: /^Drag any disk/ });
  assert.equal(await user.has(".settings"), false);
});

test("with the answers hidden, nothing gives the solution away", async () => {
  await user.open("#disks=4&answers=hide");
  await user.press("ab", Key.END, Key.ARROW_RIGHT);
  await user.sees({
    mode: "play",
    step: "1",
    total: "1",
    status: "1 move made.",
    views: ["towers", "graph"],
  });
  for (const control of ["Hint", "Finish from here", "Watch"])
    assert.equal(await user.has(control), false, control);
  assert.doesNotMatch(await user.text(".hanoi"), /\b1[45]\b|fewest/i);
  await user.follow("#disks=4&answers=hide&mode=watch");
  await user.press(Key.END);
  await user.sees({ total: "0", position: "AAAA" });
});
