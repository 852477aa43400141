// WCAG 2.2 AA: axe-core's rules, the keyboard, screen readers, and users' own display settings.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DOWN, Key, UP, emulated, moveTo, startUser } from "./support/user.js";

const user = startUser();

const AXE = await readFile(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Every mode, view and sheet: its settings, and the controls that lead to it. */
const SCREENS = [
  ["step=5", "More", "Rules and keys"],
  ["disks=70&step=2^40&views=towers,graph", ".step button", "Zoom to single positions"],
  ["disks=5&step=12&views=bits"],
  ["disks=6&pegs=4&step=9&views=counting"],
  ["mode=play&rules=cyclic&moves=AB&step=1", "Lift the top disk of A", "Put the disk on B"],
  ["start=AB&goal=BA&views=towers", "AB"],
  ["puzzle=bicolour&disks=2&controls=none&views=towers,graph"],
  ["disks=lots"],
  ["pegs=4&rules=cyclic&disks=12"],
  ["mode=check"],
];

/** Runs in the browser, and leaves it on a screen. */
async function arrive(controls) {
  for (const control of controls) {
    probe.locate(control).click();
    await probe.frame();
  }
  if (!probe.find(".checking")) return;
  const dataTransfer = new DataTransfer();
  for (const text of ["Moves:\nA B\nA B\nB C", "A C"]) dataTransfer.items.add(new File([text], "moves.txt"));
  probe.find(".checking").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  await probe.until(() => probe.all("td.verdict").length === 2);
  probe.find("summary")?.click();
}

/** Gives what `inspect` finds on each of the page's screens, then in each of its dialogs. */
async function tourPage(theme, inspect) {
  const findings = [];
  const note = async (place) => findings.push(...(await inspect()).map((finding) => `${place}: ${finding}`));
  for (const [settings, ...controls] of SCREENS) {
    await user.open(`#${settings}&theme=${theme}`);
    await user.run(arrive, controls);
    await note(settings);
  }
  for (const dialog of await user.run(() =>
    probe.all("[aria-haspopup=dialog]").map((button) => button.textContent),
  )) {
    await user.open(`#theme=${theme}`);
    await user.run(arrive, [dialog]);
    await note(dialog);
  }
  return findings;
}

async function audit() {
  if (!(await user.run(() => "axe" in window))) await user.browser.driver.executeScript(AXE);
  return user.run(async (values) => {
    const { violations } = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  }, TAGS);
}

const sidewaysScroll = () =>
  user.run(() =>
    [document.documentElement, ...probe.all(".hanoi, dialog[open]")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.localName} is ${box.scrollWidth} wide, in ${box.clientWidth}`),
  );

async function withMedia(name, value, action) {
  await user.browser.devtools("Emulation.setEmulatedMedia", { features: [{ name, value }] });
  try {
    await action();
  } finally {
    await user.browser.devtools("Emulation.setEmulatedMedia", { features: [] });
  }
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing on the ${theme} page`, async () => {
    assert.deepEqual(await tourPage(theme, audit), []);
  });

  test(`axe finds nothing in the ${theme} element`, async () => {
    await user.embed('<main style="max-width: 700px"><h1>Notes</h1><hanoi-tower></hanoi-tower></main>');
    const findings = await audit();
    for (const [settings, ...controls] of SCREENS) {
      await user.run(async (settings) => {
        const next = document.createElement("hanoi-tower");
        for (const [name, value] of new URLSearchParams(settings)) next.setAttribute(name, value);
        document.querySelector("hanoi-tower").replaceWith(next);
        await next.ready;
      }, `controls=full&${settings}&theme=${theme}`);
      await user.run(arrive, controls);
      findings.push(...(await audit()).map((finding) => `${settings}: ${finding}`));
      await user.metNoErrors(settings);
    }
    assert.deepEqual(findings, []);
  });
}

test("Tab reaches every control, and each shows the focus", async () => {
  await user.open("#disks=8&mode=play&views=towers,graph");
  await user.run(() => {
    window.unreached = new Set(probe.all("button, input, select, [tabindex='0']"));
    addEventListener("keyup", ({ target }) => {
      const isOutlined = (element) => getComputedStyle(element).outlineStyle !== "none";
      if (isOutlined(target.closest(".word") ?? target)) unreached.delete(target);
    });
  });
  await user.press(Key.TAB.repeat(await user.run(() => unreached.size)));
  assert.deepEqual(await user.run(() => [...unreached].map((control) => control.outerHTML.slice(0, 90))), []);
});

test("a dialog takes the focus, and Escape gives it back", async () => {
  await user.open();
  await user.focus("Examples");
  await user.press(Key.RETURN);
  await user.until(() => document.activeElement.closest("dialog[open]"));
  await user.press(Key.ESCAPE);
  await user.until(() => !probe.find("dialog"));
  assert.ok(await user.run(() => document.activeElement === probe.locate("Examples")));
});

test("a screen reader gets each move, the position on request, and the timeline's value", async () => {
  await user.open("#disks=3");
  await user.press(Key.ARROW_RIGHT);
  await user.sees({ speech: "Step 1 of 7. Disk 1 moved from A to C." });
  await user.press("p");
  await user.sees({ speech: "Step 1 of 7. Peg A: 3, 2. Peg B: empty. Peg C: 1." });
  const attributes = await user.run(() => [
    probe.find(".speech").getAttribute("role"),
    ...["aria-valuenow", "aria-valuemax", "aria-valuetext"].map((name) =>
      probe.locate("Timeline").getAttribute(name),
    ),
  ]);
  assert.deepEqual(attributes, ["status", "1", "7", "Step 1 of 7"]);
});

test("fast play is summarised, and its restless disks are dimmed so as not to flash", async () => {
  await user.open("#disks=30&speed=1000&views=towers");
  const { said, opacities } = await user.run(async () => {
    const said = new Set();
    probe.locate(".round.main").click();
    for (let frame = 0; frame < 30; frame++) said.add((await probe.frame(), probe.text(".speech")));
    const opacity = (size) =>
      Number(getComputedStyle(probe.find(`[part=disk][data-size="${size}"]`)).opacity);
    return { said: [...said], opacities: [1, 30].map(opacity) };
  });
  assert.deepEqual(
    said.filter((text) => /Disk/.test(text)),
    [],
  );
  assert.ok(opacities[0] < 0.2 && opacities[1] === 1, `${opacities}`);
  await user.click("Pause");
  await user.sees({ speech: /^Step [\d,]+ of 1,073,741,823\. Disk/ });
});

test("with reduced motion, disks never fly", emulated, () =>
  withMedia("prefers-reduced-motion", "reduce", async () => {
    await user.open("#disks=2&speed=4");
    const positions = await user.run(async () => {
      const positions = new Set();
      probe.locate(".round.main").click();
      await probe.until(() => positions.add(probe.state().position).has("CC"));
      return [...positions];
    });
    assert.ok(positions.length > 1 && !positions.includes(null), `${positions}`);
  }),
);

test("with forced colours, the pictures and the pressed buttons stay visible", emulated, () =>
  withMedia("forced-colors", "active", async () => {
    await user.open("#step=5");
    const { paper, inks, outline } = await user.run(() => {
      const style = (selector) => getComputedStyle(probe.find(selector));
      const shapes = ["[part=disk]", "[part=current]", "[part=towers] text", "[part=timeline] circle"];
      const inks = shapes.map((shape) => style(shape).fill);
      return {
        paper: style(".main").backgroundColor,
        inks,
        outline: style("[aria-pressed=true]").outlineStyle,
      };
    });
    assert.ok(!inks.includes(paper), `${inks} on ${paper}`);
    assert.equal(outline, "solid");
  }),
);

// A window of 1280×800 at 200% zoom lays out as one of 640×400.
for (const [name, width, height] of [
  ["at 200% zoom", 640, 400],
  ["on a 360 px screen", 360, 640],
]) {
  test(`nothing scrolls sideways ${name}`, width < 500 ? emulated : {}, async (context) => {
    context.after(() => user.browser.resize(1280, 800));
    await user.browser.resize(width, height);
    assert.deepEqual(await tourPage("light", sidewaysScroll), []);
  });
}

test("a finger drags, taps and scrubs", emulated, async () => {
  await user.open("#disks=3&mode=play");
  const [a, b, c] = [await user.peg("A"), await user.peg("B"), await user.peg("C")];
  await user.touch([moveTo(a), DOWN, moveTo(b), moveTo(c), UP]);
  await user.sees({ position: "AAC" });
  await user.touch([moveTo(a), DOWN, UP, moveTo(b), DOWN, UP]);
  await user.sees({ position: "ABC" });
  const [end, middle] = [await user.point("Timeline", 0.95), await user.point("Timeline", 0.5)];
  await user.touch([moveTo(end), DOWN, moveTo({ ...end, x: end.x - 40 }), moveTo(middle), UP]);
  await user.sees({ step: "1", position: "AAC" });
});
