// The attributes, members and events of <hanoi-tower>.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pairs, positionAt, printed, solve } from "./support/classic.js";
import { startUser } from "./support/user.js";

const user = startUser();

const embed = (attributes) => user.embed(`<hanoi-tower ${attributes}></hanoi-tower>`);

/** From now on, `heard` in the browser lists the element's events. */
const listen = (...names) =>
  user.run((names) => {
    window.heard = [];
    for (const name of names) tower.addEventListener(name, () => heard.push(name));
  }, names);

test("the getters describe the step", async () => {
  await embed('disks="3" step="5"');
  const members = await user.run(() => {
    const { error, position, stacks, lastMove, playing } = tower;
    const counts = [tower.step, tower.total, tower.remaining].map((count) => `${typeof count} ${count}`);
    return { counts, error, position, stacks, lastMove, playing };
  });
  assert.deepEqual(members, {
    counts: ["bigint 5", "bigint 7", "bigint 2"],
    error: null,
    position: "CBA",
    stacks: [1, 2, 3].map((size) => [{ size, colour: 0 }]),
    lastMove: { disk: 1, from: "B", to: "A" },
    playing: false,
  });
});

test("a two-colour puzzle has stacks but no position", async () => {
  await embed('puzzle="two-stack" disks="2"');
  const [position, lastMove, stacks] = await user.run(() => [tower.position, tower.lastMove, tower.stacks]);
  assert.deepEqual([position, lastMove], [null, null]);
  const disks = stacks.flat().map(({ size, colour }) => `${size}:${colour}`);
  assert.deepEqual(disks.toSorted(), ["1:0", "1:1", "2:0", "2:1"]);
});

test("the getters are true straight after a call, and the drawing by the next frame", async () => {
  await embed('disks="64" labels="x,y,z" numbering="0"');
  const { steps, lastMove, drawn } = await user.run(async () => {
    const calls = [
      () => tower.seek(12),
      () => tower.next(),
      () => tower.next(),
      () => tower.previous(),
      () => tower.seek("2^64-1"),
      () => (tower.step = 2n ** 63n),
    ];
    const steps = calls.map((call) => (call(), `${tower.step} ${tower.position}`));
    await probe.frame();
    return { steps, lastMove: tower.lastMove, drawn: probe.state().position };
  });
  const expected = [12, 13, 14, 13, 2n ** 64n - 1n, 2n ** 63n];
  assert.deepEqual(
    steps,
    expected.map((step) => `${step} ${positionAt(64, step)}`),
  );
  assert.deepEqual(lastMove, { disk: 64, from: "A", to: "C" });
  assert.equal(drawn, positionAt(64, 2n ** 63n));
});

test("a bad seek throws a RangeError and stays put", async () => {
  await embed('disks="64" step="3"');
  const outcomes = await user.run(() =>
    [-1, -1n, 1.5, NaN, 2 ** 53, 2n ** 64n, "", "soon", "9^999999999", null, undefined].map((step) => {
      try {
        tower.seek(step);
      } catch (error) {
        return `${error.name} at ${tower.step}, error ${tower.error}`;
      }
      return `took ${step}`;
    }),
  );
  assert.deepEqual([...new Set(outcomes)], ["RangeError at 3, error null"]);
});

test("play, pause and ended fire in order, and step at most once a frame", async () => {
  await embed('disks="12" speed="8000"');
  await listen("play", "pause", "ended");
  const { playing, mostInFrame } = await user.run(async () => {
    let steps = 0;
    let mostInFrame = 0;
    tower.addEventListener("step", () => steps++);
    const playing = ["play", "play", "pause", "pause"].map((method) => (tower[method](), tower.playing));
    for (let step = 1; step < 50; step++) tower.seek(step);
    tower.play();
    while (tower.playing) {
      await probe.frame();
      [mostInFrame, steps] = [Math.max(mostInFrame, steps), 0];
    }
    return { playing, mostInFrame };
  });
  assert.deepEqual(playing, [true, true, false, false]);
  assert.equal(mostInFrame, 1);
  assert.deepEqual(await user.run(() => heard), ["play", "pause", "play", "pause", "ended"]);
  await user.sees({ step: "4095" });
});

test("while a move is in flight, step is the one before it", async () => {
  await embed('disks="3" step="3" speed="0.1"');
  const inFlight = await user.run(async () => {
    tower.play();
    await probe.until(() => probe.drawnStacks() === null);
    return [`${tower.step}`, tower.position];
  });
  assert.deepEqual(inFlight, ["3", "ABB"]);
});

test("move works in play mode only, and the goal fires solved", async () => {
  await embed('disks="2"');
  await listen("solved");
  const results = await user.run(() => {
    const watching = tower.move("A", "B");
    tower.setAttribute("mode", "play");
    const moves = ["AB", "AB", "CA", "AA", "AZ", "AC", "BC"];
    return [
      watching,
      ...moves.map(([from, to]) => `${tower.move(from, to)} ${tower.total} ${tower.remaining}`),
    ];
  });
  assert.deepEqual(results, [false, "true 1 2", ...Array(4).fill("false 1 2"), "true 2 1", "true 3 0"]);
  assert.deepEqual(await user.run(() => heard), ["solved"]);
});

test("remaining is null where it is not known", async () => {
  await embed('disks="20" pegs="4" mode="play" moves="AB,AC,BC,AB,CA" step="end"');
  assert.deepEqual(await user.run(() => [tower.error, tower.remaining]), [null, null]);
});

test("changing the puzzle drops an earlier step, range and moves, but not those set with it", async () => {
  await embed('disks="3" moves="AB,AC,BC" range="1..3" step="2"');
  const change = (attributes) =>
    user.run(async (attributes) => {
      for (const [name, value] of attributes) tower.setAttribute(name, value);
      await tower.ready;
      return tower.error ?? `${tower.step} of ${tower.total}`;
    }, Object.entries(attributes));
  assert.equal(await change({ theme: "dark" }), "2 of 3");
  assert.equal(await change({ disks: "4" }), "0 of 15");
  assert.equal(await change({ step: "200", disks: "8" }), "200 of 255");
  assert.equal(await change({ to: "D", pegs: "4" }), "0 of 33");
  assert.match(await change({ start: "AB" }), /disks.*start|start.*disks/);
});

test("an error shows, fires once, makes the methods harmless, and clears", async () => {
  await embed('mode="play"');
  await listen("error", "play");
  const [error, moved, playing] = await user.run(async () => {
    tower.setAttribute("disks", "many");
    await tower.ready;
    for (const method of ["play", "next", "previous", "pause", "play"]) tower[method]();
    tower.seek(1);
    return [tower.error, tower.move("A", "B"), tower.playing];
  });
  assert.match(error, /^disks: .*many.*0 to 1,000/);
  assert.deepEqual([moved, playing, await user.run(() => heard)], [false, false, ["error"]]);
  await user.sees({ error });
  await user.run(() => tower.removeAttribute("disks"));
  await user.sees({ error: null, position: "AAAA" });
});

test("before ready the methods are harmless, and ready waits for a search", async () => {
  await user.embed("");
  const results = await user.run(async () => {
    document.body.innerHTML = '<hanoi-tower pegs="4" start="AAAAAAAAAB" goal="DDDDDDDDDD"></hanoi-tower>';
    const tower = document.body.firstChild;
    for (const method of ["play", "pause", "next", "previous"]) tower[method]();
    const moved = tower.move("A", "B");
    await tower.ready;
    return [moved, `${tower.total}`, probe.state().position];
  });
  assert.deepEqual(results, [false, "48", "AAAAAAAAAB"]);
});

test("check gives each verdict, and given settings bind it", async () => {
  await embed("");
  const check = (text) => user.run((text) => tower.check(text), text);
  const summary = async (text) => {
    const { verdict, moves, disks, line, move } = await check(text);
    return [verdict, moves, disks, line, move];
  };
  const toB = printed(solve(3, "A", "B", "C"));
  assert.match((await check(toB)).message, /^Optimal for 3 disks, from A to B\./);
  assert.equal((await check("Hello, world")).verdict, "unreadable");
  await user.run(() =>
    ["disks=2", "from=A", "to=C"].forEach((pair) => tower.setAttribute(...pair.split("="))),
  );
  assert.deepEqual(await summary("A -> B\nA -> C\nB -> C"), ["optimal", 3, 2, null, null]);
  assert.deepEqual(await summary("A -> B\nA -> C\nB -> A\nA -> C"), ["solved", 4, 2, null, null]);
  assert.deepEqual(await summary("A -> B\nA -> C"), ["unfinished", 2, 2, null, null]);
  assert.deepEqual(await summary("Solving\nA -> B\nA -> B\nB -> C"), ["illegal", 3, 2, 3, 2]);
  assert.notEqual((await check(toB)).verdict, "optimal");
});

test("export gives each format", async () => {
  await embed(`disks="3" moves="${pairs(solve(3))}" range="2..5"`);
  const exported = (...values) => user.run((values) => tower.export(...values), values);
  assert.match(await exported("svg"), /<svg[^>]* xmlns=/);
  assert.notEqual(await exported("svg", "graph"), await exported("svg", "towers"));
  assert.match(await exported("tikz"), /\\begin\{tikzpicture\}/);
  assert.equal((await exported("text")).trim().split("\n").length, 3);
  assert.equal((await exported("csv")).trim().split("\n").length, 4);
  assert.equal(await user.run(() => tower.export("doc").catch((error) => error.name)), "RangeError");
});

test("a host styles it through parts and variables", async () => {
  const style = "hanoi-tower { --hanoi-disk-1: rgb(1, 2, 3) } ::part(current) { fill: rgb(4, 5, 6) }";
  await user.embed(`<style>${style}</style><hanoi-tower disks="64" mode="play"></hanoi-tower>`);
  const [parts, sizes, fills] = await user.run(() => [
    [...new Set(probe.all("[part]").map((element) => element.getAttribute("part")))].sort(),
    probe.all("[part=disk]").map((disk) => Number(disk.dataset.size)),
    ['[part=disk][data-size="1"]', "[part=current]"].map((part) => getComputedStyle(probe.find(part)).fill),
  ]);
  assert.deepEqual(parts, ["controls", "current", "disk", "graph", "step", "timeline", "towers"]);
  assert.deepEqual(
    sizes.toSorted((a, b) => a - b),
    Array.from({ length: 64 }, (_, index) => index + 1),
  );
  assert.deepEqual(fills, ["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
});
