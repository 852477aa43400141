// Thousands of seeded random actions, then the faults that other visualisers have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt } from "./support/classic.js";
import { installMonkey } from "./support/monkey.js";
import { DOWN, UP, moveTo, startUser } from "./support/user.js";

const user = startUser();

const SEED = Number(process.env.HANOI_SEED ?? 1);
const ACTIONS = 1000;

async function actAtRandom() {
  await user.run(`(seed) => (${installMonkey})(seed, ${positionAt})`, SEED);
  for (let done = 0; done < ACTIONS;) {
    const result = await user.run((count) => monkey.act(count), Math.min(ACTIONS - done, 200));
    assert.ok(!result.fault, `Seed ${SEED}, action ${result.done}: ${result.fault}`);
    if (result.link) await user.follow(result.link);
    done = result.done;
  }
}

/** Starts a move slow enough to be interrupted, and waits until its disk is in the air. */
async function interrupt(settings) {
  await user.follow(`#speed=0.1&autoplay&${settings}`);
  await user.sees({ playing: true, position: null });
}

test("the page agrees with itself after every random action", async () => {
  await user.open();
  await actAtRandom();
});

test("so does an element, which is also removed in mid-animation", async () => {
  await user.embed(
    '<hanoi-tower controls="full" views="towers,graph,recursion,bits,counting"></hanoi-tower>',
  );
  await actAtRandom();
});

test("a reset, a new puzzle or a new mode in mid-animation leaves no disk in the air", async () => {
  await user.open();
  await interrupt("step=5");
  await user.click("Go to the start");
  await user.sees({ step: "0", position: "AAAA", playing: false });
  await interrupt("step=6&disks=4");
  await user.click(".modes > :nth-child(2)");
  await user.sees({ mode: "play", position: positionAt(4, 6) });
  await interrupt("step=7&disks=5");
  await user.click("One disk fewer", ".round.main");
  await user.sees({ step: "0", total: "15", marker: "AAAA" });
});

test("a new puzzle under a dragged disk drops it", async () => {
  await user.open("#disks=5&mode=play");
  const [from, to] = [await user.peg("A"), await user.peg("C")];
  await user.mouse(moveTo(from), DOWN, moveTo(to));
  await user.follow("#disks=2&mode=play&from=B");
  await user.mouse(UP);
  await user.sees({ position: "BB", step: "0" });
});

test("after restacking by hand, the solution starts from the disks as they are", async () => {
  await user.open("#disks=3&mode=play&speed=30");
  await user.press("ab", "ac", "bc", "ab");
  await user.sees({ position: "BCC", status: /needed: 7\./ });
  await user.click("Finish from here");
  await user.sees({ position: "CCC", step: "11", playing: false });
});

test("0 and 1 disks work in every view", async () => {
  await user.open();
  for (const disks of [0, 1]) {
    for (const view of ["recursion", "bits", "counting"]) {
      await user.follow(`#disks=${disks}&speed=30&views=towers,graph,${view}`);
      await user.click(".round.main");
      await user.sees({
        step: `${disks}`,
        position: "C".repeat(disks),
        playing: false,
        views: ["towers", "graph", view],
      });
    }
  }
});

test("autoplay's first frame has every disk, at step 0", async () => {
  await user.embed("");
  const first = await user.run(async () => {
    document.body.innerHTML = '<hanoi-tower autoplay speed="0.1"></hanoi-tower>';
    await document.body.firstChild.ready;
    const { step, marker, playing } = probe.state();
    return { step, marker, playing, disks: probe.all("[part=disk]").length };
  });
  assert.deepEqual(first, { step: "0", marker: "AAAA", playing: true, disks: 4 });
});

test("no peg, disk or name is clipped, at any size or width", async () => {
  await user.embed("");
  const clipped = await user.run(async () => {
    const puzzles = [
      "disks=1",
      "disks=20",
      "disks=64",
      "disks=1000",
      "disks=12 pegs=10",
      "disks=6 puzzle=double",
      "rules=cyclic",
    ];
    const clipped = [];
    for (const puzzle of [...puzzles, "labels=Source,Auxiliary,Destination"]) {
      for (const width of [300, 560, 1200]) {
        document.body.innerHTML = `<div style="width: ${width}px"><hanoi-tower ${puzzle} step="end"></hanoi-tower></div>`;
        await document.querySelector("hanoi-tower").ready;
        await probe.frames(2);
        const frame = probe.find("[part=towers] svg").viewBox.baseVal;
        const { x, y, width: across, height } = probe.find("[part=towers] svg > g").getBBox();
        const overhang = Math.max(-x, -y, x + across - frame.width, y + height - frame.height);
        if (overhang > 1) clipped.push(`${puzzle} at ${width}px, by ${overhang}`);
      }
    }
    return clipped;
  });
  assert.deepEqual(clipped, []);
});

test("a tab that comes back from the background carries on where it was", async () => {
  // A hidden tab gets no frames, so its next one is stamped much later.
  const clock = `<script>
    absence = 0;
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => request((time) => callback(time + absence));
  </script>`;
  await user.embed(`${clock}<hanoi-tower disks="20" speed="2" autoplay></hanoi-tower>`);
  const skipped = await user.run(async () => {
    const before = tower.step;
    window.absence = 3_600_000;
    await probe.frames(3);
    return Number(tower.step - before);
  });
  assert.ok(skipped <= 2, `${skipped} moves were skipped`);
  await user.sees({ playing: true });
});
