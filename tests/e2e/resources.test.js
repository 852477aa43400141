// What widgets cost: DOM nodes, wasm memory and animation frames.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startUser } from "./support/user.js";

const user = startUser();

const MOST_NODES = 3000;
/** The allocator may need another page or two as its free space is cut up differently. */
const MEMORY_SLACK = 2 * 65_536;

/** Runs in the browser before any widget starts. */
function installMeters() {
  window.meters = { memories: [], frames: 0, timers: 0, nextFrame: requestAnimationFrame.bind(window) };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    const { memory, unpack } = result.instance.exports;
    if (!unpack) meters.memories.push(memory);
    return result;
  };
  for (const [name, meter] of [
    ["requestAnimationFrame", "frames"],
    ["setTimeout", "timers"],
    ["setInterval", "timers"],
  ]) {
    const original = window[name].bind(window);
    window[name] = (...values) => (meters[meter]++, original(...values));
  }
  meters.bytes = () => meters.memories[0].buffer.byteLength;
  meters.nodes = (root) => {
    const walker = document.createTreeWalker(root);
    let count = 0;
    while (walker.nextNode()) count++;
    return count;
  };
}

const embed = (body) => user.embed(`<script>(${installMeters})()</script>${body}`);

test("fifty widgets share one wasm instance", async () => {
  await embed('<hanoi-tower disks="3" views="towers" controls="none"></hanoi-tower>'.repeat(50));
  const counts = await user.run(() => [
    meters.memories.length,
    towers.filter((tower) => tower.position).length,
  ]);
  assert.deepEqual(counts, [1, 50]);
});

test("200 widgets added and removed leave nodes and memory level", async () => {
  await embed("<main></main>");
  const rounds = await user.run(async () => {
    const main = document.querySelector("main");
    const rounds = [];
    for (let round = 0; round < 22; round++) {
      main.innerHTML = '<hanoi-tower disks="5" autoplay></hanoi-tower>'.repeat(10);
      const towers = [...main.children];
      await Promise.all(towers.map((tower) => tower.ready));
      main.replaceChildren();
      await probe.frame();
      const roots = [document, ...towers.map((tower) => tower.shadowRoot)];
      rounds.push({ bytes: meters.bytes(), nodes: roots.reduce((sum, root) => sum + meters.nodes(root), 0) });
    }
    return rounds;
  });
  const [warm, last] = [rounds[1], rounds.at(-1)];
  assert.equal(last.nodes, warm.nodes);
  assert.ok(last.bytes - warm.bytes <= MEMORY_SLACK, `${warm.bytes} bytes grew to ${last.bytes}`);
});

test("a long spell of play leaves nodes and memory level", async () => {
  await embed('<hanoi-tower disks="20" speed="2^18" loop views="towers,graph,recursion"></hanoi-tower>');
  const spell = async (seeks) => {
    tower.play();
    await probe.frames(30);
    for (let index = 0; index < seeks; index++) {
      tower.seek((index * 7919) % 2 ** 20);
      // The widget draws in a microtask, so this is a redraw without the wait for a frame.
      await null;
    }
    tower.pause();
    tower.seek(0);
    await probe.frames(2);
    return { bytes: meters.bytes(), nodes: meters.nodes(tower.shadowRoot) };
  };
  const warm = await user.run(spell, 200);
  const last = await user.run(spell, 1500);
  assert.equal(last.nodes, warm.nodes);
  assert.ok(last.bytes - warm.bytes <= MEMORY_SLACK, `${warm.bytes} bytes grew to ${last.bytes}`);
});

test("any one view stays under 3,000 nodes at any size", async () => {
  await embed("");
  const puzzles = [
    ...[0, 5, 7, 8, 64, 65, 1000].map((disks) => `disks="${disks}"`),
    'disks="1000" rules="adjacent"',
    'disks="7" rules="cyclic"',
    'disks="4" pegs="4"',
    'disks="1000" pegs="10"',
    'disks="64" puzzle="bicolour"',
  ];
  const counts = await user.run(async (puzzles) => {
    const counts = [];
    for (const puzzle of puzzles) {
      document.body.innerHTML = `<hanoi-tower ${puzzle} step="37%"></hanoi-tower>`;
      const tower = document.body.firstChild;
      for (const view of ["towers", "graph", "recursion", "bits", "counting"]) {
        tower.setAttribute("views", view);
        await tower.ready;
        const count = () => counts.push([`${puzzle} ${view}`, tower.error ?? meters.nodes(tower.shadowRoot)]);
        count();
        for (const tool of ["Zoom to single positions", "Zoom out of the graph", "Zoom out of the graph"]) {
          probe.locate(tool)?.click();
          await tower.ready;
          count();
        }
      }
    }
    return counts;
  }, puzzles);
  assert.deepEqual(
    counts.filter(([, nodes]) => !(nodes > 0 && nodes < MOST_NODES)),
    [],
  );
});

test("a paused widget asks for no frames or timers, nor does one removed while playing", async () => {
  await embed('<hanoi-tower disks="9" autoplay></hanoi-tower><hanoi-tower disks="9" autoplay></hanoi-tower>');
  const requests = await user.run(async () => {
    const during = async (frames) => {
      const before = meters.frames + meters.timers;
      while (frames-- > 0) await new Promise(meters.nextFrame);
      return meters.frames + meters.timers - before;
    };
    const playing = await during(5);
    towers[0].pause();
    towers[0].seek(7);
    towers[1].remove();
    await during(5);
    return { playing: playing > 0, resting: await during(20) };
  });
  assert.deepEqual(requests, { playing: true, resting: 0 });
});
