// <hanoi-tower>: what a custom element needs from JavaScript. The bundler wraps this file with the
// wasm, its bindings and the styles; `bundle.d.ts` describes those.

/* global load */

// A strict CSP blocks <style>, but not a constructed sheet.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

class HanoiTower extends HTMLElement {
  static observedAttributes = SETTINGS;

  #fallback = document.createElement("slot");
  /** @type {Tower | undefined} */
  #tower;
  /** Settings that the widget has not had yet, as `[name, value, …]`. @type {(string | null)[]} */
  #changes = [];
  /** The state of a widget that was removed. @type {string[] | undefined} */
  #saved;
  /** @type {string | null} */
  #failure = null;
  /** @type {(() => void)[]} */
  #waiting = [];
  #near = true;
  #nearing = new IntersectionObserver(
    (entries) => {
      this.#near = entries[entries.length - 1].isIntersecting;
      this.#tower?.show(this.#near);
      if (this.#near) this.#start();
    },
    { rootMargin: "200px" },
  );

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#fallback);
  }

  connectedCallback() {
    this.#nearing.observe(this);
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one go, and must not lose the widget.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#nearing.disconnect();
      this.#saved = this.#tower?.settings() ?? this.#saved;
      this.#tower?.free();
      this.#tower = undefined;
      this.shadowRoot?.append(this.#fallback);
      this.#release();
    });
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _, value) {
    // Attributes that change together are judged together.
    if (this.#changes.push(name, value) === 2) queueMicrotask(() => this.#current());
  }

  /** The widget, if it runs, with every attribute applied. */
  #current() {
    if (this.#changes.length > 0) this.#tower?.set(this.#changes.splice(0));
    return this.#tower;
  }

  /** @param {boolean} [evenIfDetached] */
  async #start(evenIfDetached) {
    const wasConnected = this.isConnected;
    try {
      await load();
    } catch (error) {
      if (this.#failure) return;
      this.#failure = `WebAssembly cannot start here. ${error}`;
      this.dispatchEvent(new Event("error"));
      return;
    }
    if (this.#tower || !(this.isConnected || (evenIfDetached && !wasConnected))) return;
    const settings = this.#saved ?? this.#changes.splice(0);
    this.#tower = new wasm_bindgen.Tower(settings, (name) => this.#hear(name));
    this.#tower.show(this.#near);
    this.#current()?.refresh();
  }

  /** @param {string} name */
  #hear(name) {
    if (name !== "drawn") {
      this.dispatchEvent(new Event(name));
    } else if (this.#tower && this.#changes.length === 0) {
      if (this.#fallback.parentNode) this.#fallback.replaceWith(this.#tower.mount());
      this.#release();
    }
  }

  #release() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @returns {Promise<void>} */
  get ready() {
    return this.#start(true).then(() => {
      const tower = this.#current();
      if (!tower) return;
      return new Promise((resolve) => {
        this.#waiting.push(resolve);
        tower.refresh();
      });
    });
  }

  get error() {
    return this.#current()?.get("error") ?? this.#failure;
  }

  /** @returns {bigint} */
  get step() {
    return BigInt(this.#current()?.get("step") ?? 0);
  }

  /** @param {bigint | number | string} step */
  set step(step) {
    this.seek(step);
  }

  get total() {
    return BigInt(this.#current()?.get("total") ?? 0);
  }

  get remaining() {
    const remaining = this.#current()?.get("remaining");
    return remaining ? BigInt(remaining) : null;
  }

  get position() {
    return this.#current()?.get("position") ?? null;
  }

  get stacks() {
    const stacks = this.#current()?.get("stacks") ?? [];
    return stacks.map((stack) => stack.map(([size, colour]) => ({ size, colour })));
  }

  get lastMove() {
    const move = this.#current()?.get("lastMove");
    return move ? { disk: move[0], from: move[1], to: move[2] } : null;
  }

  get playing() {
    return this.#current()?.get("playing") ?? false;
  }

  /** @param {bigint | number | string} step */
  seek(step) {
    // A larger number has already lost digits, so its text would name the wrong step.
    const inexact = typeof step === "number" && !Number.isSafeInteger(step);
    const refusal = this.#current()?.seek(inexact ? `${step} (not a safe integer)` : String(step));
    if (refusal) throw new RangeError(refusal);
  }

  play() {
    this.#current()?.command("play");
  }

  pause() {
    this.#current()?.command("pause");
  }

  next() {
    this.#current()?.command("next");
  }

  previous() {
    this.#current()?.command("previous");
  }

  /** @type {(from: string, to: string) => boolean} */
  move(from, to) {
    return this.#current()?.make_move(String(from), String(to)) ?? false;
  }

  async #running() {
    await this.ready;
    if (!this.#tower) throw new Error(this.#failure ?? "The element was removed.");
    return this.#tower;
  }

  /** @param {string} text */
  async check(text) {
    const tower = await this.#running();
    /** @type {CheckRecord} */
    const [verdict, moves, disks, line, move, message] = await new Promise((resolve) => {
      tower.check(String(text), resolve);
    });
    return { verdict, moves, disks, line, move, message };
  }

  /** @type {(format: string, view?: string) => Promise<string>} */
  async export(format, view = "towers") {
    const tower = await this.#running();
    return new Promise((resolve, reject) => {
      let text = "";
      const refusal = tower.export(String(format), String(view), (piece) => {
        if (piece === null) resolve(text);
        else text += piece;
      });
      if (refusal) reject(new RangeError(refusal));
    });
  }
}

customElements.define("hanoi-tower", HanoiTower);
