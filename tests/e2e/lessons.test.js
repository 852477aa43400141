// The recursion, bits and counting views, and how they tie in with the pictures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, startUser } from "./support/user.js";

const user = startUser();

const digit = (disk, row) => `.strip :nth-child(${row === "gray" ? 2 : 1} of [data-size="${disk}"])`;

test("the debugger steps into, over and out of calls", async () => {
  await user.open("#disks=3");
  await user.sees({ calls: ["hanoi(3, A, C, B)"], line: "hanoi(n − 1, from, via, to)" });
  await user.click("Step into");
  await user.sees({ step: "0", calls: ["hanoi(3, A, C, B)", "hanoi(2, A, B, C)"] });
  await user.click("Step over");
  await user.sees({ step: "2", position: "ABC", line: /^move/ });
  await user.click("Step out");
  await user.sees({ step: "4", position: "CBB", calls: ["hanoi(3, A, C, B)"], line: /^move/ });
  await user.click("Step over", "Step over");
  await user.sees({ step: "7", position: "CCC" });
});

test("clicking a call in the tree or the stack goes there, and marks its phases", async () => {
  await user.open("#disks=4");
  const rightmost = await user.run(() => {
    const calls = probe
      .all('[data-picture=tree] .link[data-size="3"]')
      .map((call) => call.getBoundingClientRect());
    const { x, y, width } = calls.sort((a, b) => b.x - a.x)[0];
    return { x: x + width / 2, y: y + width / 2 };
  });
  await user.click(rightmost);
  await user.sees({ step: "8", calls: ["hanoi(4, A, C, B)", "hanoi(3, B, C, A)"] });
  assert.equal(await user.text("[part=timeline]"), "123");
  await user.click("Unmark the call");
  await user.until(() => probe.text("[part=timeline]") === "");
  await user.click("hanoi(4, A, C, B)");
  await user.sees({ step: "0" });
});

test("the stack is right in the middle of 1,000 disks", async () => {
  await user.open("#disks=1000&step=2^999");
  await user.sees({ calls: ["hanoi(1000, A, C, B)"], line: /^move/ });
  await user.press(Key.ARROW_RIGHT);
  const { calls } = await user.sees({ step: `${2n ** 999n + 1n}` });
  assert.deepEqual([calls[0], calls.at(-1)], ["hanoi(1000, A, C, B)", "hanoi(1, B, C, A)"]);
});

test("each language marks the line that moves the disk", async () => {
  await user.open("#step=8");
  for (const [language, line] of [
    ["python", /^print\(/],
    ["c", /^printf\(/],
    ["java", /^System\.out/],
  ]) {
    await user.choose("Code", language);
    await user.sees({ line, step: "8" });
  }
});

test("a depth moves the top disks as one block, and unfolds again", async () => {
  await user.open("#disks=6");
  await user.choose("Depth", "1");
  await user.click("Next step");
  await user.sees({
    step: "31",
    position: "ABBBBB",
    caption: "A block of 5 disks moved from A to B, in 31 moves",
  });
  await user.click("Next step", "Next step");
  await user.sees({ step: "63" });
  await user.choose("Depth", "2");
  await user.click("Previous step");
  await user.sees({ step: "48" });
  await user.choose("Depth", "all");
  await user.click("Previous step");
  await user.sees({ step: "47" });
});

test("the bits show the step, and clicking one goes to the step that differs in it", async () => {
  await user.open("#disks=5&step=12");
  await user.click("Bits and Gray code");
  await user.sees({
    views: ["towers", "graph", "bits"],
    digits: "Disks 5 to 1, in binary: 01100. In Gray code: 01010.",
  });
  assert.match(await user.text("[part=bits]"), /The recursion agrees, in hanoi\(3, C, B, A\)/);
  await user.click(digit(5, "plain"));
  await user.sees({ step: "28" });
  await user.click(digit(2, "gray"));
  await user.sees({ step: "31", position: "CCCCC" });
});

test("the keyboard changes any disk's digits, and a wrapped line of them takes clicks", async () => {
  await user.open("#disks=64&views=bits");
  await user.click(digit(2, "plain"));
  await user.sees({ step: "2" });
  await user.type("Disk to explain", "41");
  await user.focus("Change its digit");
  await user.press(Key.RETURN);
  await user.sees({ step: `${2 ** 40 + 2}` });
  await user.press(Key.TAB, Key.RETURN);
  await user.sees({ step: `${2 ** 40 - 3}` });
});

test("a clicked digit stays under the pointer, however many disks there are", async () => {
  await user.open("#disks=1000&step=2^999&views=bits");
  const at = await user.point(digit(944, "plain"));
  await user.click(at);
  await user.sees({ digits: /^Disks 1000 to 937, in binary: 10{55}10{7}\./ });
  await user.click(at);
  await user.sees({ digits: /^Disks 1000 to 937, in binary: 10{63}\./ });
  await user.type("Disk to explain", "1");
  await user.sees({ digits: /^Disks 64 to 1,/ });
});

test("a digit that would leave the range says so", async () => {
  await user.open("#disks=5&range=4..11&step=6&views=bits");
  await user.click(digit(5, "plain"));
  await user.sees({ step: "6", error: /step 22 lies outside 4\.\.11/ });
});

test("the adjacent rules count in base 3, and other variants say where the view applies", async () => {
  await user.open("#disks=3&rules=adjacent&step=14&views=bits");
  await user.sees({ digits: /in base 3: 112\./ });
  await user.follow("#pegs=4&views=bits");
  assert.match(await user.text("[part=bits]"), /^This view applies to/);
});

test("counting follows the step, and tells the legend's time", async () => {
  await user.open("#disks=3&step=5&views=counting");
  const rows = await user.run(() =>
    probe.all("tr[data-size]").map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
  );
  assert.deepEqual(rows, ["1 3 4", "2 1 2", "3 1 1"]);
  await user.follow("#disks=64&views=counting");
  assert.match(
    await user.text("[part=counting]"),
    /Left: 585 billion years, or 42\.4 times the age of the universe/,
  );
});

test("clicking a cost in the Frame–Stewart table sets the split", async () => {
  await user.open("#disks=8&pegs=4");
  await user.click("Counting", "k = 1");
  await user.sees({ hash: /split=1/, total: "51", sentence: /with the chosen split/ });
});

test("pointing at a disk, a call or a bit lights it in every view", async () => {
  await user.open("#step=5");
  const lights = (disk, views) =>
    user.until(
      (disk, views) =>
        probe.all("[data-lit]").every((element) => element.dataset.size === disk) &&
        views.every((view) => probe.find(`[part=${view}] [data-lit]`)),
      disk,
      views,
    );
  await user.hover('[part=disk][data-size="3"]');
  await lights("3", ["towers", "graph", "timeline", "recursion"]);
  await user.hover("hanoi(2, C, B, A)");
  await lights("2", ["towers", "graph", "timeline", "recursion"]);
  await user.click("Bits and Gray code");
  await user.hover(digit(4, "gray"));
  await lights("4", ["towers", "graph", "timeline", "bits"]);
  await user.hover(".caption");
  await lights("none", []);
});
