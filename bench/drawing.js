// Seeking, drawing the graph, and keeping up with the display.

import { spent } from "./metrics.js";
import { SIZES, headings } from "./sizes.js";

const ROUNDS = 41;
const FRAMES = 200;
const VARIANTS = {
  classic: () => ({}),
  cyclic: () => ({ rules: "cyclic" }),
  adjacent: () => ({ rules: "adjacent" }),
  "any start": (disks) => ({
    start: Array.from({ length: disks }, () => "ABC"[Math.floor(Math.random() * 3)]).join(""),
  }),
  "5 pegs": () => ({ pegs: 5 }),
  bicolour: () => ({ puzzle: "bicolour" }),
};
const LESSONS = ["Recursion", "Bits and Gray code", "Counting"];

async function bySize(name, measure) {
  const row = [name];
  for (const disks of SIZES) row.push(await measure(disks));
  return row;
}

const seekElement = (browser, attributes) =>
  browser.run(
    async (attributes, rounds) => {
      const tower = await probes.widget(attributes);
      return probes.timeDrawn(
        rounds,
        () => probes.randomStep(tower.total),
        (step) => tower.seek(step),
      );
    },
    attributes,
    ROUNDS,
  );

export async function seekElements({ open, browser, table }) {
  await open();
  const rows = [];
  for (const [name, settings] of Object.entries(VARIANTS)) {
    rows.push(await bySize(name, (disks) => seekElement(browser, { disks, ...settings(disks) })));
  }
  const baseline = await bySize("Baseline: one `<rect>` a disk", (disks) =>
    browser.run(
      (disks, rounds) => {
        document.body.replaceChildren();
        const position = () => baselines.positionByBits(disks, probes.randomStep(2n ** BigInt(disks) - 1n));
        return probes.timeDrawn(rounds, position, baselines.rectangles(document.body, disks));
      },
      disks,
      ROUNDS,
    ),
  );
  const slowest = (column) => Math.max(...rows.map((row) => row[column]));
  const ratios = baseline.map((time, column) =>
    column ? time / slowest(column) : "Slowest variant, times as fast",
  );
  table("Seek with redraw in the element, ms", headings("Puzzle"), [...rows, baseline, ratios]);

  const own = await seekElement(browser, { disks: 16 });
  const listed = await browser.run(() => {
    document.body.replaceChildren();
    return probes.timeDrawn(
      7,
      () => Number(probes.randomStep(65535n)),
      baselines.moveList(document.body, 16),
    );
  });
  table(
    "Seek with redraw at 16 disks",
    ["Element, ms", "Baseline: a row a move, ms", "Times as fast"],
    [[own, listed, listed / own]],
  );
}

export async function seekPage({ open, browser, table }) {
  const rows = [];
  for (const rules of ["classic", "adjacent"]) {
    for (const lesson of LESSONS) {
      const measure = async (disks) => {
        await open(`disks=${disks}&rules=${rules}`);
        return browser.run(
          (lesson, base, disks, rounds) => {
            probes.press(lesson);
            const field = document.querySelector("[part=step]");
            return probes.timeDrawn(
              rounds,
              () => String(probes.randomStep(BigInt(base) ** BigInt(disks) - 1n)),
              (step) => {
                field.value = step;
                field.dispatchEvent(new Event("change", { bubbles: true }));
              },
            );
          },
          lesson,
          rules === "classic" ? 2 : 3,
          disks,
          ROUNDS,
        );
      };
      rows.push(await bySize(`${lesson}, ${rules}`, measure));
    }
  }
  table("Seek with redraw in the page, with towers, graph and one lesson, ms", headings("Lesson"), rows);
}

export async function graph({ open, browser, table }) {
  await open();
  const draw = (disks) =>
    browser.run(async (disks) => {
      const tower = await probes.widget({ disks, views: "graph", controls: "none" });
      tower.style.height = "460px";
      const blank = () => {
        tower.setAttribute("disks", 0);
        return tower.ready;
      };
      return probes.timeDrawn(21, blank, () => tower.setAttribute("disks", disks));
    }, disks);
  const [nine, thousand] = [await draw(9), await draw(1000)];
  const baseline = await browser.run(() =>
    probes.timeDrawn(
      5,
      () => document.body.replaceChildren(),
      () => baselines.graphOfElements(document.body, 9),
    ),
  );
  table(
    "Drawing the graph, the solving of the puzzle included",
    ["Graph", "ms", "Ratio"],
    [
      ["Baseline: an element a node and an edge, 9 disks", baseline, ""],
      ["9 disks", nine, `${(baseline / nine).toFixed(0)} times as fast`],
      ["1,000 disks", thousand, `${(thousand / nine).toFixed(1)} times as long as 9`],
    ],
  );
}

/** Runs in the page. */
function framesOf(activity, count) {
  const send = (name, event, share) => {
    const picture = document.querySelector(`[data-picture=${name}]`);
    const { left, width, bottom } = picture.getBoundingClientRect();
    const at = { bubbles: true, cancelable: true, clientX: left + width * share, clientY: bottom - 27 };
    picture.dispatchEvent(event(at));
  };
  const draw = activity === "baseline" && baselines.rectangles(document.body, 64);
  const each = {
    scrub: (frame) =>
      send(
        "timeline",
        (at) => new PointerEvent(frame ? "pointermove" : "pointerdown", at),
        frame / (count + 1),
      ),
    zoom: () => send("graph", (at) => new WheelEvent("wheel", { ...at, deltaY: -20 }), 0.4),
    baseline: () => draw(baselines.positionByBits(64, probes.randomStep(2n ** 64n - 1n))),
  }[activity];
  if (!each) document.querySelector("[aria-label=Play]").click();
  return probes.framesOnTime(count, each ?? (() => {}));
}

/** The percentage of frames on time, and the main thread's milliseconds for each. */
async function slowedFrames(browser, activity) {
  await browser.devtools("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { time, result } = await spent(browser, "TaskDuration", () =>
    browser.run(framesOf, activity, FRAMES),
  );
  await browser.devtools("Emulation.setCPUThrottlingRate", { rate: 1 });
  return `${Math.floor(result * 100)}%, ${(time / FRAMES).toFixed(1)} ms`;
}

export async function frames({ open, browser, table }) {
  const rows = [];
  for (const lesson of LESSONS) {
    const row = [lesson];
    for (const activity of ["play", "race", "scrub", "zoom"]) {
      await open(`disks=64&step=37%25&loop&speed=${activity === "race" ? "2^60" : 2}`);
      await browser.run((lesson) => probes.press(lesson), lesson);
      row.push(await slowedFrames(browser, activity));
    }
    rows.push(row);
  }
  await open();
  rows.push([
    "Baseline: one `<rect>` a disk, and no other view",
    "",
    "",
    await slowedFrames(browser, "baseline"),
    "",
  ]);
  table(
    "Frames on time, and work for each, at 64 disks with the CPU slowed 4 times",
    ["Lesson", "2 moves a second", "2^60 moves a second", "Scrubbing", "Zooming"],
    rows,
  );
}
