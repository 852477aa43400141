// <hanoi-tower> as a guest in someone else's page: how it starts, what it leaves alone, and how it goes.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { positionAt } from "./support/classic.js";
import { dist } from "./support/server.js";
import { GRAPH, Key, TOWERS, startUser } from "./support/user.js";

const user = startUser();

const TALL = '<div style="height: 4000px"></div>';
const policy = (text) => ({ "content-security-policy": text });

test("the two-line embed works from disk", async () => {
  await user.save("hanoi.js", await readFile(join(dist, "hanoi.js")));
  const notes = '<script src="hanoi.js"></script>\n<hanoi-tower disks="5" step="12"></hanoi-tower>';
  await user.visit(pathToFileURL(await user.save("notes.html", notes)).href);
  await user.sees({ position: positionAt(5, 12), views: ["towers", "graph"], controls: "playback" });
  await user.click("Next step");
  await user.sees({ position: positionAt(5, 13) });
});

test("the script can be included twice", async () => {
  const record = "<script>failures = []; onerror = (message) => failures.push(message)</script>";
  await user.embed(
    `${record}<hanoi-tower></hanoi-tower><script src="hanoi.js"></script><hanoi-tower disks="2"></hanoi-tower>`,
  );
  assert.deepEqual(await user.run(() => [failures, towers.map((tower) => tower.position)]), [
    [],
    ["AAAA", "AA"],
  ]);
});

test("it starts when it nears the screen, or when ready is read", async () => {
  await user.visit(user.site.embed(`${TALL}<hanoi-tower></hanoi-tower>${TALL}<hanoi-tower></hanoi-tower>`));
  const started = await user.run(async () => {
    const [first, second] = document.querySelectorAll("hanoi-tower");
    await second.ready;
    await probe.frames(5);
    return [first, second].map((tower) => tower.shadowRoot.querySelector("[part=towers]") !== null);
  });
  assert.deepEqual(started, [false, true]);
  await user.run(() => scrollTo(0, 3500));
  await user.sees({ position: "AAAA" });
});

test("it rests off screen, and plays on when it is back", async () => {
  await user.embed(`<hanoi-tower disks="30" speed="1000" autoplay></hanoi-tower>${TALL}`);
  const stepsOffScreen = await user.run(async () => {
    await probe.until(() => tower.step > 0n);
    scrollTo(0, 3000);
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(tower));
    await probe.frames(5);
    const left = tower.step;
    await probe.frames(10);
    const steps = Number(tower.step - left);
    scrollTo(0, 0);
    await probe.until(() => tower.step > left);
    return steps;
  });
  assert.equal(stepsOffScreen, 0);
});

test("it reserves its space, so that nothing below it shifts when it starts", async () => {
  await user.embed("");
  const shifts = await user.run(async () => {
    const shifts = [];
    for (const width of [340, 520, 600, 700, 1000]) {
      for (const attributes of [
        "",
        'disks="8" step="100"',
        'views="towers"',
        'mode="play"',
        'controls="none"',
      ]) {
        document.body.innerHTML = `<div style="width: ${width}px"><hanoi-tower ${attributes}></hanoi-tower></div>`;
        const tower = document.querySelector("hanoi-tower");
        const reserved = tower.offsetHeight;
        await tower.ready;
        await probe.frame();
        if (Math.abs(tower.offsetHeight - reserved) > 2)
          shifts.push(`${width}px ${attributes}: ${reserved} to ${tower.offsetHeight}`);
      }
    }
    return shifts;
  });
  assert.deepEqual(shifts, []);
});

test("it follows the host's colour scheme, unless it has a theme", async () => {
  await user.embed(
    '<hanoi-tower></hanoi-tower><hanoi-tower theme="light"></hanoi-tower><hanoi-tower theme="dark"></hanoi-tower>',
  );
  const areDark = (scheme) => {
    document.documentElement.style.colorScheme = scheme;
    const paper = (tower) => getComputedStyle(tower.shadowRoot.querySelector(".hanoi")).backgroundColor;
    return towers.map((tower) => paper(tower).match(/\d+/)[0] < 128);
  };
  assert.deepEqual(await user.run(areDark, "dark"), [true, false, true]);
  assert.deepEqual(await user.run(areDark, "light"), [false, false, true]);
});

test("it keeps its state when moved, and when put back after removal", async () => {
  await user.embed('<hanoi-tower disks="3" mode="play"></hanoi-tower><aside></aside>');
  await user.run(() => {
    tower.move("A", "B");
    document.querySelector("aside").append(tower);
  });
  await user.sees({ step: "1", position: "AAB" });
  const leftBehind = await user.run(async () => {
    tower.move("A", "C");
    tower.remove();
    await probe.frames(2);
    const parts = tower.shadowRoot.querySelectorAll("[part]").length;
    document.body.append(tower);
    return parts;
  });
  assert.equal(leftBehind, 0);
  await user.sees({ step: "2", position: "ACB" });
  await user.click("Undo");
  await user.sees({ step: "1", position: "AAB" });
});

test("widgets are independent, and a bad one spoils no other", async () => {
  const attributes = [
    'disks="3"',
    'disks="-1"',
    'step="9^999999999"',
    `start="${"A".repeat(1e6)}"`,
    'disks="3"',
  ];
  await user.embed(attributes.map((text) => `<hanoi-tower ${text}></hanoi-tower>`).join(""));
  await user.click("Next step");
  await user.press(Key.ARROW_RIGHT);
  await user.sees({ step: "2" });
  const states = await user.run(() => towers.map((tower) => tower.error?.split(":")[0] ?? tower.position));
  assert.deepEqual(states, ["ABC", "disks", "step", "start", "AAA"]);
});

test("it stops the keys that it uses, and leaves the rest to the host", async () => {
  await user.embed('<hanoi-tower speed="0.1"></hanoi-tower>');
  await user.run(() => {
    window.heard = [];
    addEventListener("keydown", (event) => heard.push(event.defaultPrevented ? "prevented" : event.key));
  });
  await user.press(Key.ARROW_RIGHT);
  await user.focus("Timeline");
  await user.press(Key.END, Key.ARROW_LEFT, "  ", Key.PAGE_DOWN, Key.PAGE_UP, "f", Key.ESCAPE);
  await user.sees({ step: "14" });
  assert.deepEqual(await user.run(() => heard), ["ArrowRight", "PageDown", "PageUp", "f", "Escape"]);
});

test("a click on the picture gives it the keys, without scrolling the host", async () => {
  await user.embed(`<hanoi-tower></hanoi-tower>${TALL}`);
  await user.click(TOWERS);
  await user.press(Key.END);
  await user.sees({ step: "15" });
  assert.equal(await user.run(() => scrollY), 0);
});

test("the wheel over the graph scrolls the host", async () => {
  await user.embed(`<hanoi-tower disks="6"></hanoi-tower>${TALL}`);
  await user.click("Zoom in on the graph");
  await user.wheel(GRAPH, 120);
  await user.until(() => scrollY > 0);
  assert.ok(await user.has("Show the whole graph"), "the graph is still zoomed");
});

test("it requests nothing, and leaves the host's URL, storage and styles alone", async () => {
  const url = user.site.embed('<hanoi-tower controls="full"></hanoi-tower>') + "#disks=9";
  user.site.requests.length = 0;
  await user.visit(url);
  await user.click("One disk more", "Next step");
  await user.sees({ position: "AAAAC" });
  const traces = await user.run(() => ({
    url: location.href,
    stored: localStorage.length + sessionStorage.length + document.cookie.length,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    fetched: performance.getEntriesByType("resource").map(({ name }) => name),
  }));
  assert.deepEqual(traces, { url, stored: 0, sheets: 0, fetched: [`${user.site.url}hanoi.js`] });
  assert.deepEqual(
    user.site.requests.filter((path) => !/\/(notes-\d+\.html|hanoi\.js)$/.test(path)),
    [],
  );
});

test("it works under a strict content security policy", async () => {
  user.site.add(
    "watch.js",
    "violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))",
  );
  await user.embed(
    '<script src="watch.js"></script><hanoi-tower views="towers,graph,recursion,bits,counting" controls="full">Fallback</hanoi-tower>',
    policy("script-src 'self' 'wasm-unsafe-eval'; style-src 'self'"),
  );
  await user.click("Next step", "Bits and Gray code", "Counting");
  await user.sees({ position: "AAAB", views: ["towers", "graph", "counting"] });
  const fill = await user.run(() => getComputedStyle(probe.find("[part=disk]")).fill);
  assert.notEqual(fill, "rgb(0, 0, 0)");
  assert.deepEqual(await user.run(() => violations), []);
});

test("child content gives way to the widget, but stays if WebAssembly cannot start", async () => {
  const body = "<hanoi-tower><p>A still picture</p></hanoi-tower>";
  const showsFallback = () => tower.firstChild.getClientRects().length > 0;
  await user.embed(body);
  assert.equal(await user.run(showsFallback), false);
  await user.embed(body, policy("script-src 'self'"));
  assert.equal(await user.run(showsFallback), true);
  assert.match(await user.run(() => (tower.play(), tower.error)), /WebAssembly/);
  await user.embed(`<script>delete window.WebAssembly</script>${body}`);
  assert.equal(await user.run(showsFallback), true);
});

test("markup in labels is shown as text", async () => {
  await user.embed(
    `<hanoi-tower labels="<img src=x>,</svg><hr>,&amp;amp;" step="8" views="towers,recursion"></hanoi-tower>`,
  );
  await user.sees({ caption: "Disk 4 moved from <img src=x> to &amp;" });
  assert.match(await user.text(TOWERS), /<img src=x><\/svg><hr>&amp;/);
  assert.equal(await user.run(() => probe.find("img, hr")), null);
});
