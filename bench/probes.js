// Clocks and random inputs, for the benchmarks' scripts in the page.

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const frame = () => new Promise(requestAnimationFrame);

/** A step from 0 to `total`. */
function randomStep(total) {
  const words = crypto.getRandomValues(new BigUint64Array(26));
  return words.reduce((step, word) => (step << 64n) | word) % (total + 1n);
}

const randomPosition = (pegs, disks) =>
  Array.from({ length: disks }, () => "ABCDEFGHIJ"[Math.floor(Math.random() * pegs)]).join("");

/**
 * The median time from a change to the end of the frame that shows it: script, style, layout and paint.
 * `prepare` makes each round's input, off the clock.
 */
async function timeDrawn(rounds, prepare, change) {
  const times = [];
  const { port1, port2 } = new MessageChannel();
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    const input = await prepare();
    await frame();
    const start = performance.now();
    change(input);
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    if (round >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

/** How long the work takes, and the longest that the page went without answering meanwhile. */
async function timeBlocking(work) {
  await frame();
  const start = performance.now();
  let [last, blocked] = [start, 0];
  const beat = () => {
    blocked = Math.max(blocked, performance.now() - last);
    last = performance.now();
  };
  const heart = setInterval(beat);
  const result = await work();
  const time = performance.now() - start;
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  clearInterval(heart);
  return { time, blocked, result };
}

/** The share of frames that come on time at 60 Hz while `each` runs in every one. The first few warm up. */
async function framesOnTime(count, each) {
  const warmUp = 20;
  let [last, onTime] = [await frame(), 0];
  for (let index = 0; index < count; index++) {
    each(index);
    const time = await frame();
    // Timestamps fall on the display's ticks, so a late frame takes 33 ms or more.
    if (index >= warmUp && time - last < 25) onTime++;
    last = time;
  }
  return onTime / (count - warmUp);
}

async function widget(attributes) {
  const tower = document.createElement("hanoi-tower");
  for (const name in attributes) tower.setAttribute(name, attributes[name]);
  document.body.replaceChildren(tower);
  await tower.ready;
  if (tower.error) throw new Error(tower.error);
  return tower;
}

const press = (label) =>
  [...document.querySelectorAll("button")]
    .find((button) => [button.textContent, button.ariaLabel].includes(label))
    .click();

globalThis.probes = {
  median,
  frame,
  randomStep,
  randomPosition,
  timeDrawn,
  timeBlocking,
  framesOnTime,
  widget,
  press,
};
