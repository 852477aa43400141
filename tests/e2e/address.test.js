// How the page arrives and keeps its address: the URL, the first frame, the single file and frames.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "./support/server.js";
import { DOWN, Key, UP, moveTo, startUser } from "./support/user.js";

const user = startUser();

/** The writes to the history that Safari allows, and in how many milliseconds. */
const HISTORY_LIMIT = { writes: 100, within: 30_000 };

const SANDBOXED = `<!doctype html>
<iframe src="hanoi.html#embed&disks=5&step=12" width="700" height="450" sandbox="allow-scripts"></iframe>`;

/** Acts on the page in the first frame, once it has started. */
async function insideFrame(action) {
  await user.browser.driver.switchTo().frame(0);
  try {
    await user.until(() => document.querySelector("#hanoi-page:not([aria-busy])"));
    await user.awaitPage();
    await action();
    await user.metNoErrors();
  } finally {
    await user.browser.driver.switchTo().defaultContent();
  }
}

test("under a sub-path, the page asks only for its own files", async () => {
  await user.open();
  await user.sees({ position: "AAAA", hash: "" });
  const requested = await user.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    requested.filter((url) => !url.startsWith(user.site.url)),
    [],
  );
  for (const path of user.site.requests) assert.match(path, /^\/notes\/week-3\/(page-\w+\.js)?$/);
});

test("the URL follows the puzzle and the step without adding history, and a reload restores them", async () => {
  await user.open();
  const entries = await user.run(() => history.length);
  await user.click("One disk more");
  await user.choose("Goal peg", "B");
  await user.click("Next step", "Next step");
  await user.sees({ hash: "#disks=5&to=B&step=2" });
  await user.reload();
  await user.sees({ step: "2", position: "AAACB", sentence: /5 disks from A to B/ });
  assert.equal(await user.run(() => history.length), entries);
});

test("a new hash replaces every setting, and Back brings the old ones", async () => {
  await user.open("#disks=3&rules=cyclic&step=2");
  await user.run(() => void (location.hash = "pegs=4"));
  await user.sees({ step: "0", total: "9", position: "AAAA" });
  await user.run(() => history.back());
  await user.sees({ step: "2", total: "21", position: "AAC" });
});

test("Back brings an attempt that left the URL, even after a reload", async () => {
  for (const control of ["One disk more", "Watch", "Start over"]) {
    await user.open("#disks=3&mode=play&moves=AC,AB&step=2");
    await user.click(control);
    await user.until(() => !location.hash.includes("moves"));
    await user.reload();
    await user.browser.driver.navigate().back();
    await user.awaitPage();
    await user.sees({ mode: "play", step: "2", position: "ABC" }, control);
  }
});

test("Back brings an attempt that is too long for a link", async () => {
  await user.open("#disks=12&mode=play");
  await user.click("Finish from here", "Pause");
  await user.until(() => history.state);
  await user.click("Start over");
  await user.until(() => !history.state);
  await user.sees({ total: "0", hash: "#disks=12&mode=play" });
  await user.run(() => history.back());
  await user.sees({ total: "4095", hash: "#disks=12&mode=play" });
});

test("the query is read under the hash, and keeps the keys that are not settings", async () => {
  await user.open("?disks=3&step=1&course=cs101#step=4");
  await user.sees({ position: "CBB", error: null });
  await user.press(Key.HOME);
  await user.sees({ hash: "#disks=3" });
  assert.equal(await user.run(() => location.search), "?course=cs101");
  await user.reload();
  await user.sees({ position: "AAA" });
});

test("a bad link keeps its address, and offers the default", async () => {
  await user.open("#disks=3&pegs=2");
  await user.sees({ error: /^pegs: .*3 to 10/, hash: "#disks=3&pegs=2", views: [] });
  await user.click("Use the default");
  await user.sees({ error: null, position: "AAA", hash: "#disks=3" });
});

test("huge values in a link are refused in a short message", async () => {
  await user.open();
  const digits = "9".repeat(1_000_000);
  for (const [name, value] of [
    ["step", digits],
    ["disks", digits],
    ["step", "9^999999999"],
    ["speed", "1e999999999"],
  ]) {
    await user.follow(`#${name}=${value}`);
    const error = await user.text(".alert p");
    assert.ok(error.startsWith(`${name}: `) && error.length < 400, error.slice(0, 400));
  }
  await user.follow("#disks=2");
  await user.sees({ position: "AA" });
});

test("long scrubbing stays within the history's limits, and the URL ends up right", async () => {
  await user.open("#disks=10&views=towers");
  await user.run(() => {
    window.writes = [];
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...values) => {
      writes.push(performance.now());
      replaceState(...values);
    };
  });
  await user.mouse(moveTo(await user.point("Timeline", 0.1)), DOWN);
  await user.run(async () => {
    const timeline = probe.locate("Timeline");
    const { x, y, width } = timeline.getBoundingClientRect();
    for (let count = 0; count < 1200; count++) {
      const at = { bubbles: true, pointerId: 99, clientX: x + ((count * 7) % width), clientY: y };
      for (const type of ["pointerdown", "pointerup"]) timeline.dispatchEvent(new PointerEvent(type, at));
      if (count % 20 === 0) await probe.frame();
    }
  });
  await user.mouse(moveTo(await user.point("Timeline", 1)), UP);
  await user.sees({ step: "1023", hash: /step=1023/ });
  const writes = await user.run(() => writes);
  const allowed = 2 + ((writes.at(-1) - writes[0]) * HISTORY_LIMIT.writes) / HISTORY_LIMIT.within;
  assert.ok(writes.length > 1 && writes.length <= allowed, `${writes.length} writes, of ${allowed}`);
});

test("a drag along the timeline writes the URL when it ends", async () => {
  await user.open("#disks=3");
  const [start, end] = [await user.point("Timeline", 0), await user.point("Timeline", 0.995)];
  await user.mouse(moveTo({ ...start, x: start.x + 2 }), DOWN, moveTo(end), { type: "pause", duration: 500 });
  await user.sees({ step: "7", hash: "#disks=3" });
  await user.mouse(UP);
  await user.sees({ hash: "#disks=3&step=7" });
});

test("with scripts off, the first frame shows the puzzle and its parts", async () => {
  const page = await readFile(join(dist, "index.html"));
  await user.visit(user.site.add("still.html", page, { "content-security-policy": "script-src 'none'" }));
  await user.sees({ position: "AAAA", marker: "AAAA", step: "0", total: "15" });
  const hidden = await user.run(() =>
    ["towers", "graph", "recursion", "controls", "timeline", "step", "current", "disk"].filter((part) => {
      const element = probe.find(`[part=${part}]`);
      return !element?.getBoundingClientRect().height || getComputedStyle(element).visibility !== "visible";
    }),
  );
  assert.deepEqual(hidden, []);
  assert.equal(await user.run(() => probe.root().getAttribute("aria-busy")), "true");
});

test("while the wasm is on its way, a deep link does not show the default puzzle", async () => {
  const page = await readFile(join(dist, "index.html"));
  const url = user.site.add("waiting.html", page, {
    "content-security-policy": "script-src 'unsafe-inline'",
  });
  for (const [link, visibility] of [
    ["", "visible"],
    ["#disks=9", "hidden"],
    ["?disks=9", "hidden"],
  ]) {
    await user.visit(url + link);
    assert.equal(
      await user.run(() => getComputedStyle(probe.find("[part=disk]")).visibility),
      visibility,
      link,
    );
  }
});

test("a page that cannot start says what it needs, and one that has started does not", async () => {
  const page = await readFile(join(dist, "index.html"));
  const notices = () => {
    document.getAnimations().forEach((animation) => animation.finish());
    return probe
      .all(".start-up > p")
      .filter((notice) => getComputedStyle(notice).visibility === "visible")
      .map((notice) => notice.textContent)
      .join(" ");
  };
  for (const scripts of ["'none'", "'unsafe-inline'", "'self' 'unsafe-inline'"]) {
    const url = user.site.add("stuck.html", page, { "content-security-policy": `script-src ${scripts}` });
    await user.visit(`${url}#disks=9`);
    assert.match(await user.run(notices), /needs JavaScript and WebAssembly/, scripts);
    // The refused wasm is an uncaught error, for whoever looks in the console.
    await user.browser.visit("about:blank");
  }
  await user.open("#disks=9");
  assert.equal(await user.run(notices), "");
});

test("a link that needs a search shows its progress", async () => {
  // The search may end before the driver can look, so the page watches for itself.
  const watch = () =>
    new MutationObserver(() => {
      const progress = document.querySelector(".waiting progress");
      if (progress) window.visibility = getComputedStyle(progress).visibility;
    }).observe(document.body, { childList: true, subtree: true });
  const page = `${await readFile(join(dist, "index.html"))}<script>(${watch})()</script>`;
  await user.open(`${user.site.add("watched.html", page)}#disks=12&pegs=4&rules=cyclic`);
  assert.equal(await user.run(() => window.visibility), "visible");
});

test("hanoi.html is the whole page, alone on disk", async () => {
  const path = await user.save("hanoi.html", await readFile(join(dist, "hanoi.html")));
  await user.open(`${pathToFileURL(path)}#disks=5&step=12`);
  await user.press(Key.ARROW_RIGHT);
  await user.sees({ step: "13", hash: "#disks=5&step=13", views: ["towers", "graph", "recursion"] });
});

test("#embed runs in a sandboxed frame, from disk", async () => {
  await user.save("hanoi.html", await readFile(join(dist, "hanoi.html")));
  await user.visit(pathToFileURL(await user.save("frame.html", SANDBOXED)).href);
  await insideFrame(async () => {
    await user.run(() => probe.locate("Next step").click());
    await user.sees({ step: "13", place: "frame", views: ["towers", "graph"], controls: "playback" });
  });
});

test("#embed fills a sandboxed frame of 700×450, with no scrollbars", async () => {
  const variants = [
    "",
    "mode=play",
    "disks=64",
    "rules=cyclic&controls=full",
    "pegs=4&controls=none",
    "disks=1000&step=end",
  ];
  await user.visit(user.site.add("frame.html", SANDBOXED));
  await insideFrame(async () => {
    for (const settings of variants) {
      await user.follow(`#embed&${settings}`);
      await user.browser.frames();
      const sizes = await user.run(() =>
        [document.documentElement, probe.find(".hanoi")].map(
          (box) => `${box.scrollWidth}×${box.scrollHeight}`,
        ),
      );
      assert.deepEqual(sizes, ["700×450", "700×450"], settings);
    }
  });
});

test("the page runs in a srcdoc frame, which has no history to write to", async () => {
  await user.visit(user.site.add("empty.html", "<!doctype html><body>"));
  const fill = async () => {
    const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 700 });
    frame.srcdoc = await (await fetch("hanoi.html")).text();
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
  };
  await user.run(fill);
  await insideFrame(async () => {
    for (const step of ["1", "2"]) {
      await user.run(() => probe.locate("Next step").click());
      await user.sees({ step });
    }
  });
});
