// Setting the puzzle on the page: the sentence, the settings behind it, the examples and the search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, startUser } from "./support/user.js";

const user = startUser();

/** Two positions far apart among 2^24, so that the search takes many frames. */
const LONG_SEARCH = "#pegs=4&rules=cyclic&disks=12";

test("each word of the sentence changes the puzzle, and starts it at step 0", async () => {
  await user.open("#step=5");
  await user.click("One disk more");
  await user.sees({ step: "0", position: "AAAAA", total: "31" });
  await user.type("Number of disks", "4");
  await user.click("One disk fewer");
  await user.choose("Start peg", "B");
  await user.choose("Goal peg", "A");
  await user.sees({
    position: "BBB",
    sentence: /^Move 3 disks from B to A on 3 pegs.*: 7 moves, the fewest possible/,
  });
  await user.choose("Goal peg", "B");
  await user.sees({ sentence: /from A to B/, error: null });
  await user.choose("Rules", "cyclic");
  await user.sees({ total: "15" });
  await user.choose("Rules", "classic");
  await user.choose("Number of pegs", "4");
  await user.sees({ total: "5", description: /Peg D: empty/ });
  await user.choose("Kind of puzzle", "double");
  await user.sees({ total: "27", description: /dark 3/, error: null });
});

test("clicking an arrow forbids its move", async () => {
  await user.open("#disks=2&rules=AB,BA,BC,CB,AC,CA");
  await user.click("[part=towers] .link");
  await user.sees({ hash: /rules=(\w\w,){4}\w\w(&|$)/, error: null });
});

test("the other of two shortest solutions is a click away", async () => {
  await user.open("#start=AB&goal=BA");
  await user.sees({ total: "3", sentence: /moves once/ });
  await user.click("Show the other");
  await user.sees({ total: "3", sentence: /moves twice/, hash: /route=2/ });
});

test("the rarer settings apply and keep the step", async () => {
  await user.open("#step=8");
  await user.click("More");
  await user.type("Peg names", "left,middle,right");
  await user.choose("Disk numbers", "0");
  await user.type("Moves a second", "3");
  await user.type("Range of steps", "2..9");
  await user.choose("Theme", "dark");
  await user.sees({ step: "8", caption: "Disk 3 moved from left to right", speed: "3", theme: "dark" });
  await user.click("Go to the end");
  await user.sees({ step: "9" });
});

test("a bad value in a control names the setting and leaves the puzzle", async () => {
  await user.open("#disks=3&step=4");
  await user.click("More");
  const mistakes = [
    ["Step", "8", /^step: .*7/],
    ["Number of disks", "1001", /^disks: .*0 to 1,000/],
    ["Step", "soon", /^step: .*soon/],
    ["Number of disks", "2.5", /^disks: .*2\.5/],
    ["Allowed moves", "AB", /^rules: /],
    ["Peg names", "a,b", /^labels and pegs/],
    ["Range of steps", "5..2", /^range: /],
    ["Moves a second", "0", /^speed: .*0\.1/],
  ];
  for (const [field, text, error] of mistakes) {
    await user.type(field, text);
    await user.sees({ error, position: "CBB", step: "4", total: "7", hash: "#disks=3&step=4" });
  }
  await user.click("Dismiss");
  await user.sees({ error: null, sentence: /^Move 3 disks/ });
});

test("Escape gives up what was being typed", async () => {
  await user.open("#step=4");
  await user.focus("Step");
  await user.press([Key.CONTROL, "a"], "9", Key.ESCAPE, Key.TAB);
  await user.sees({ step: "4", position: "ABCC" });
});

test("every example opens with no error", async () => {
  await user.open();
  await user.click("Examples");
  const links = await user.run(() => probe.all("dialog a").map((link) => link.getAttribute("href")));
  assert.ok(links.length >= 5);
  await user.click("The 64-disk legend");
  await user.sees({ caption: "Disk 64 moved from A to C" });
  assert.equal(await user.has("[open]"), false);
  for (const link of links) {
    await user.follow(link);
    await user.sees({ error: null, step: /^\d+$/, description: /^Peg A/ }, link);
  }
});

test("a search shows its progress, can be cancelled, and gives way to new settings", async () => {
  await user.open();
  const cancelOnProgress = async (hash) => {
    location.hash = hash;
    const notes = new Set();
    await probe.until(
      () => probe.find(".waiting progress") && notes.add(probe.text(".waiting .note")).size > 1,
    );
    probe.locate("Cancel").click();
    return [...notes];
  };
  for (const note of await user.run(cancelOnProgress, LONG_SEARCH))
    assert.match(note, /16,777,216 positions/);
  await user.sees({ error: /cancelled/, step: null });
  await user.click("Search again");
  await user.sees({ error: null });
  await user.type("Number of disks", "2");
  await user.sees({ position: "AA", step: "0", error: null });
});

test("a search runs to its end, and one too large is refused with the size that works", async () => {
  // Only the smallest disk is off the tower of Reve's puzzle, whose first move can take it there.
  await user.open("#pegs=4&start=AAAAAAAAAB&goal=DDDDDDDDDD");
  await user.sees({ total: "48", sentence: /the fewest possible/ });
  await user.follow("#pegs=4&rules=cyclic&disks=13");
  await user.sees({ error: /^disks: .* 12 disks/ });
});
