// Someone at a browser, with a real pointer and keyboard. Targets are controls' names or selectors.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, isDeepStrictEqual } from "node:util";
import { Key } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { Browser, PATIENCE, engine } from "./browser.js";
import { installProbe } from "./probe.js";
import { serve } from "./server.js";

export { Key };

/** Options for a test that needs DevTools' emulation. */
export const emulated = { skip: engine !== "chromium" && "needs Chromium's emulation" };

export const TOWERS = "[part=towers]";
export const GRAPH = "[data-picture=graph]";
export const MARKER = "[part=current]";

export const moveTo = ({ x, y }) => ({
  type: "pointerMove",
  x: Math.round(x),
  y: Math.round(y),
  duration: 0,
});
export const DOWN = { type: "pointerDown", button: 0 };
export const UP = { type: "pointerUp", button: 0 };

/** A string presses each of its keys in turn; an array presses its keys together. */
const strokes = (keys) =>
  Array.isArray(keys)
    ? [
        ...keys.map((value) => ({ type: "keyDown", value })),
        ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
      ]
    : [...keys].flatMap((key) => strokes([key]));

/** Gives a test file its browser and site, and fails any test that leaves an uncaught error. */
export function startUser() {
  const user = new User();
  before(async () => {
    user.folder = await mkdtemp(join(tmpdir(), "hanoi-"));
    user.site = await serve();
    user.browser = await Browser.open();
  });
  afterEach(() => user.metNoErrors());
  after(async () => {
    user.site.close();
    await user.browser?.close();
    await rm(user.folder, { recursive: true });
  });
  return user;
}

class User {
  run(script, ...values) {
    return this.browser.run(script, ...values);
  }

  until(script, ...values) {
    return this.browser.until(script, ...values);
  }

  /** Fails on any uncaught error since the last call. Leaving a page would lose them. */
  async metNoErrors(context = "") {
    const errors = await this.run(() => window.probe?.errors.splice(0) ?? []);
    assert.ok(errors.length === 0, `${context} Uncaught: ${errors.join("; ")}`.trim());
  }

  async visit(url) {
    await this.metNoErrors();
    await this.browser.visit(url);
    await this.run(installProbe);
  }

  /** Opens the page at a link such as `#disks=3`, or at a whole URL. */
  async open(link = "") {
    await this.metNoErrors();
    await this.browser.visit(/^\w+:/.test(link) ? link : this.site.url + link);
    await this.awaitPage();
  }

  async awaitPage() {
    await this.run(installProbe);
    await this.run(async () => {
      await probe.until(() => document.querySelector("#hanoi-page:not([aria-busy])"));
      await probe.frames(2);
    });
  }

  async reload() {
    await this.metNoErrors();
    await this.browser.driver.navigate().refresh();
    await this.awaitPage();
  }

  /** Follows a link within the open page, and waits until the page has heard of it. */
  follow(hash) {
    return this.run(async (hash) => {
      if (new URL(hash, location).href === location.href) return;
      const heard = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.replace(hash);
      await heard;
      await probe.frame();
    }, hash);
  }

  /** Opens notes with this body and waits for their elements. In the browser, `tower` is the first. */
  async embed(body, headers) {
    await this.visit(this.site.embed(body, headers));
    await this.awaitElements();
  }

  awaitElements() {
    return this.run(async () => {
      window.towers = [...document.querySelectorAll("hanoi-tower")];
      window.tower = towers[0];
      await Promise.all(towers.map((tower) => tower.ready));
      await probe.frames(2);
    });
  }

  /** Writes a file on disk, and gives its path. */
  async save(name, content) {
    await writeFile(join(this.folder, name), content);
    return join(this.folder, name);
  }

  state() {
    return this.run(() => probe.state());
  }

  /** Waits until these fields of the probe's state have these values, or match these patterns. */
  async sees(expected, context = "") {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const state = await this.state();
      const seen = {};
      for (const [name, wanted] of Object.entries(expected)) {
        seen[name] = wanted instanceof RegExp && wanted.test(state[name] ?? "") ? wanted : state[name];
      }
      if (isDeepStrictEqual(seen, expected)) return state;
      if (Date.now() > deadline) {
        // A panic would explain a wrong state, so it is the better report.
        await this.metNoErrors(context);
        assert.fail(`${context} Saw ${inspect(seen)}, not ${inspect(expected)}`.trim());
      }
      await sleep(25);
    }
  }

  text(selector) {
    return this.run((selector) => probe.text(selector), selector);
  }

  has(target) {
    return this.run((target) => probe.locate(target) !== null, target);
  }

  /** The point at these shares of a target's width and height, once it is scrolled into view. */
  point(target, across = 0.5, down = 0.5) {
    const locate = (target, across, down) => {
      const element = probe.locate(target);
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width * across, y: box.y + box.height * down };
    };
    return this.until(locate, target, across, down);
  }

  /** The middle of one of three pegs. */
  peg(letter) {
    return this.point(TOWERS, ("ABC".indexOf(letter) + 0.5) / 3);
  }

  /** Performs WebDriver input sources side by side. */
  perform(...sources) {
    return this.browser.driver.execute(new Command(Name.ACTIONS).setParameter("actions", sources));
  }

  mouse(...actions) {
    return this.perform({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
  }

  /** Each argument is one finger's actions. */
  touch(...fingers) {
    const parameters = { pointerType: "touch" };
    return this.perform(
      ...fingers.map((actions, id) => ({ type: "pointer", id: `finger${id}`, parameters, actions })),
    );
  }

  async #resolve(target) {
    return typeof target === "string" ? this.point(target) : target;
  }

  async hover(target) {
    await this.mouse(moveTo(await this.#resolve(target)));
  }

  async click(...targets) {
    for (const target of targets) await this.mouse(moveTo(await this.#resolve(target)), DOWN, UP);
  }

  drag(from, to) {
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return this.mouse(moveTo(from), DOWN, moveTo(halfway), moveTo(to), UP);
  }

  /** Turns the wheel away from the user for a negative `deltaY`. */
  async wheel(target, deltaY) {
    const { x, y } = moveTo(await this.#resolve(target));
    await this.perform({
      type: "wheel",
      id: "wheel",
      actions: [{ type: "scroll", x, y, deltaX: 0, deltaY }],
    });
  }

  press(...keys) {
    return this.perform({ type: "key", id: "keyboard", actions: keys.flatMap(strokes) });
  }

  focus(target) {
    return this.until((target) => {
      probe.locate(target)?.focus();
      return probe.locate(target) !== null;
    }, target);
  }

  /** Replaces a field's text, and presses Enter. */
  async type(target, text) {
    await this.focus(target);
    await this.press([Key.CONTROL, "a"], text || Key.BACK_SPACE, Key.RETURN);
  }

  /** Picks from a menu, whose native pop-up no driver can reach. */
  choose(target, value) {
    const pick = (target, value) => {
      const menu = probe.locate(target);
      if (![...(menu?.options ?? [])].some((option) => option.value === value)) return false;
      menu.value = value;
      for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    };
    return this.until(pick, target, value);
  }
}
