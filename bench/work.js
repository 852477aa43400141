// Long work: how fast it is, and how long it keeps the page from answering.

export async function search({ open, browser, table }) {
  await open();
  const pairs = [];
  for (let pair = 0; pair < 15; pair++) {
    pairs.push(
      await browser.run(async () => {
        const [start, goal] = [0, 1].map(() => probes.randomPosition(4, 12));
        const { time, blocked, result } = await probes.timeBlocking(() =>
          probes.widget({ pegs: 4, start, goal }),
        );
        const plain = await probes.timeBlocking(() => baselines.breadthFirst(start, goal));
        if (result.total !== BigInt(plain.result))
          throw new Error(`The searches disagree from ${start} to ${goal}.`);
        return [time, plain.time, blocked];
      }),
    );
  }
  const [own, plain] = [0, 1].map(
    (column) => pairs.reduce((sum, pair) => sum + pair[column], 0) / pairs.length,
  );
  const blocked = Math.max(...pairs.slice(1).map((pair) => pair[2]));
  table(
    "Search, mean of 15 random pairs with 4 pegs and 12 disks",
    ["Element, ms", "Baseline, ms", "Times as fast", "Longest block, ms"],
    [[own, plain, plain / own, blocked]],
  );
}

export async function check({ open, browser, table }) {
  await open();
  const rows = [];
  for (const disks of [4, 12, 20]) {
    const row = await browser.run(async (disks) => {
      const written = await (await probes.widget({ disks })).export("text");
      // A string built in pieces is joined on first use, which neither side should pay for.
      const text = new TextDecoder().decode(new TextEncoder().encode(written));
      const tower = await probes.widget({});
      const [own, plain] = [[], []];
      for (let round = 0; round < 7; round++) {
        own.push(await probes.timeBlocking(() => tower.check(text)));
        plain.push(await probes.timeBlocking(() => baselines.checkKnownFormat(text, disks)));
        if (own[round].result.verdict !== "optimal" || !plain[round].result)
          throw new Error("A checker failed a right answer.");
      }
      const [time, baseline] = [own, plain].map((runs) => probes.median(runs.map((run) => run.time)));
      return [time, baseline, baseline / time, Math.max(...own.map((run) => run.blocked))];
    }, disks);
    rows.push([(2 ** disks - 1).toLocaleString("en"), ...row]);
  }
  table(
    "Checking a program's output",
    ["Moves", "Element, ms", "Baseline, ms", "Times as fast", "Longest block, ms"],
    rows,
  );
}

const EVERYTHING = "towers,graph,counting";
const TASKS = [
  ["Change to 1,000 disks", { disks: 1000, views: EVERYTHING }],
  ["Change to 1,000 disks, cyclic", { disks: 1000, rules: "cyclic", views: EVERYTHING }],
  [
    "Change to 1,000 disks, shuffled, adjacent",
    { start: "ACBBC".repeat(200), goal: "CAABCBAC".repeat(125), rules: "adjacent", views: EVERYTHING },
  ],
  ["Change to 1,000 disks on 10 pegs", { disks: 1000, pegs: 10, views: EVERYTHING }],
  ["Change to 1,000 sizes, bicolour", { disks: 1000, puzzle: "bicolour", views: EVERYTHING }],
  ["Search 12 disks on 4 pegs, cyclic", { disks: 12, pegs: 4, rules: "cyclic" }],
  ["Search 7 disks on 10 pegs, adjacent", { disks: 7, pegs: 10, rules: "adjacent" }],
  ["Export the 7-disk graph as SVG", { disks: 7 }, "svg", "graph"],
  ["Export the 7-disk graph as TikZ", { disks: 7 }, "tikz", "graph"],
  ["Export 1,048,575 moves as CSV", { disks: 20 }, "csv"],
];

export async function blocking({ open, browser, table }) {
  await open();
  const rows = [];
  for (const [name, attributes, ...exported] of TASKS) {
    const row = await browser.run(
      async (attributes, exported) => {
        const runs = [];
        for (let round = 0; round < 3; round++) {
          const tower = await probes.widget(exported.length ? attributes : {});
          const change = () => {
            for (const name in attributes) tower.setAttribute(name, attributes[name]);
            return tower.ready;
          };
          runs.push(await probes.timeBlocking(exported.length ? () => tower.export(...exported) : change));
        }
        return [probes.median(runs.map((run) => run.time)), Math.max(...runs.map((run) => run.blocked))];
      },
      attributes,
      exported,
    );
    rows.push([name, ...row]);
  }
  table("Other long work", ["Task", "ms", "Longest block, ms"], rows);
}

const DIALOG_TASKS = [
  ["Open Share at 1,000 disks", "disks=1000&step=37%25", [], "Share"],
  ["Preview a filmstrip of 64 disks", "disks=64&step=37%25", ["Export"], "Filmstrip"],
  ["Preview a filmstrip of 64 pairs", "disks=64&puzzle=bicolour&step=37%25", ["Export"], "Filmstrip"],
  ["Preview the 7-disk graph", "disks=7", ["Export"], "Graph"],
  ["Save that graph as PNG", "disks=7", ["Export", "Graph"], "Save PNG"],
  ["Save a filmstrip of 5 disks as PNG", "disks=5", ["Export", "Filmstrip"], "Save PNG"],
  [
    "Save a filmstrip of 64 pairs as PNG",
    "disks=64&puzzle=bicolour&step=37%25",
    ["Export", "Filmstrip"],
    "Save PNG",
  ],
  ["Save it as SVG", "disks=64&puzzle=bicolour&step=37%25", ["Export", "Filmstrip"], "Save SVG"],
  ["Save it as TikZ", "disks=64&puzzle=bicolour&step=37%25", ["Export", "Filmstrip"], "Save TikZ"],
  ["Save a GIF of 5 disks", "disks=5", ["Export", "Animation"], "Save GIF"],
  ["Save a GIF of 64 disks, 31 moves", "disks=64&range=0..31", ["Export", "Animation"], "Save GIF"],
];

export async function dialogs({ open, browser, table }) {
  await browser.devtools("Browser.setDownloadBehavior", { behavior: "deny" });
  const rows = [];
  for (const [name, settings, choices, button] of DIALOG_TASKS) {
    await open(settings);
    const row = await browser.run(
      async (choices, button) => {
        const settle = () => new Promise((resolve) => setTimeout(resolve, 100));
        for (const choice of choices) {
          probes.press(choice);
          await settle();
        }
        const { time, blocked } = await probes.timeBlocking(async () => {
          probes.press(button);
          do await probes.frame();
          while (document.querySelector("dialog progress"));
        });
        const status = document.querySelector("dialog .choices > [role=status]")?.textContent;
        if (button.startsWith("Save") && !status.startsWith("Saved")) throw new Error(status);
        return [time, blocked];
      },
      choices,
      button,
    );
    rows.push([name, ...row]);
  }
  table("The page's dialogs, each on a freshly loaded page", ["Task", "ms", "Longest block, ms"], rows);
}
