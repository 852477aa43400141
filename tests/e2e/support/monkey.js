// Seeded random actions on a widget, checked after each. This function runs in the browser, after the probe.
export function installMonkey(seed, positionAt) {
  // Mulberry32.
  function random() {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const tower = document.querySelector("hanoi-tower");
  const box = tower ?? probe.root();

  const MOST_LAGGING_FRAMES = 10;
  const PUZZLES = [
    ..."0 1 2 3 3 4 4 5 8 20 64 65 1000 x".split(" ").map((disks) => `disks=${disks}`),
    "disks=3&rules=cyclic",
    "disks=3&rules=adjacent",
    "disks=3&rules=AB,BC,CA,BA",
    "disks=4&from=B&to=A",
    "disks=3&pegs=4",
    "disks=9&pegs=5",
    "start=BAA&goal=ABB",
    "start=ABDC&goal=DACA&pegs=4",
    "disks=2&puzzle=double",
    "disks=3&puzzle=bicolour",
    "disks=2&puzzle=two-stack",
  ];
  const EXTRAS = [
    ..."mode=play mode=play mode=check step=50% step=end range=1..3 moves=AB,AC takeover=1 depth=1".split(
      " ",
    ),
    ..."autoplay loop speed=30 speed=2^60 answers=hide numbering=0 views=towers,bits,graph".split(" "),
  ];
  const TEXTS = [
    "0",
    "1",
    "2",
    "3",
    "5",
    "7",
    "end",
    "50%",
    "",
    "x",
    "ABC",
    "1..2",
    "A C\nA B\nC B",
    "A B\nA B",
  ];
  const KEYS = [
    ..."  abcabc123p+-0?",
    "ArrowLeft",
    "ArrowRight",
    "ArrowRight",
    "ArrowUp",
    "Home",
    "End",
    "Enter",
    "Escape",
  ];

  const fire = (target, Type, type, details) =>
    target.dispatchEvent(new Type(type, { bubbles: true, cancelable: true, composed: true, ...details }));
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const somewhereOn = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { clientX: x + random() * width, clientY: y + random() * height, pointerId: 99 };
  };

  let link;

  /** Each acts, and says what it did. */
  const actions = {
    link() {
      const settings = new URLSearchParams(
        [pick(PUZZLES), pick(EXTRAS), pick(EXTRAS), "controls=full"].join("&"),
      );
      if (tower) {
        for (const name of tower.constructor.observedAttributes) tower.removeAttribute(name);
        for (const [name, value] of settings) tower.setAttribute(name, value);
      } else {
        // Browsers drop navigations that come as fast as these, so the link is left for the driver.
        link = `#${settings}`;
      }
      return `${settings}`;
    },
    click() {
      const control = pick(
        probe
          .all("button:not([aria-haspopup]), svg .link")
          .filter((control) => !/file|CSV/.test(nameOf(control))),
      );
      if (control) fire(control, MouseEvent, "click");
      return control && nameOf(control);
    },
    edit() {
      const field = pick(probe.all("select, input[type=text], textarea"));
      if (!field) return;
      const text = field.options ? pick(field.options).value : pick(TEXTS);
      const name = nameOf(field);
      field.value = text;
      for (const type of ["input", "change", "focusout"]) fire(field, Event, type);
      return `${name} = ${text}`;
    },
    key() {
      const key = pick(KEYS);
      fire(pick(probe.all(".hanoi, [data-picture][tabindex]")), KeyboardEvent, "keydown", {
        key,
        shiftKey: random() < 0.1,
      });
      return key;
    },
    async drag() {
      const picture = pick(probe.all("[data-picture]"));
      if (!picture) return;
      const [from, to] = [somewhereOn(picture), somewhereOn(picture)];
      fire(picture, PointerEvent, "pointerdown", from);
      fire(picture, PointerEvent, "pointermove", to);
      const meanwhile = random() < 0.2 ? actions.key() : "";
      await null;
      fire(picture, PointerEvent, random() < 0.9 ? "pointerup" : "pointercancel", to);
      return `${picture.dataset.picture} ${meanwhile}`;
    },
    wheel() {
      const picture = pick(probe.all("[data-picture]"));
      if (picture)
        fire(picture, WheelEvent, "wheel", {
          ...somewhereOn(picture),
          deltaY: pick([-300, -90, 120]),
          ctrlKey: true,
        });
      return picture?.dataset.picture;
    },
    async resize() {
      box.style.width = `${pick([320, 500, 700, 1100])}px`;
      await probe.frames(2);
      return box.style.width;
    },
    async wait() {
      await probe.frame();
    },
    call() {
      const [method, ...values] = pick([
        ["play"],
        ["pause"],
        ["next"],
        ["previous"],
        ["move", pick("ABC"), pick("ABC")],
      ]);
      tower[method](...values);
      return [method, ...values].join(" ");
    },
    async remove() {
      tower.play();
      await probe.frame();
      tower.remove();
      if (random() < 0.7) await probe.frame();
      document.body.append(tower);
      await tower.ready;
    },
  };
  const weights = { link: 3, click: 16, edit: 6, key: 16, drag: 10, wheel: 2, resize: 1, wait: 4 };
  const deck = Object.entries(tower ? { ...weights, call: 10, remove: 1 } : weights).flatMap(
    ([name, weight]) => Array(weight).fill(name),
  );

  function expect(what, actual, expected) {
    if (`${actual}` !== `${expected}`) throw new Error(`${what} is ${actual}, not ${expected}`);
  }

  function check() {
    expect("the list of errors", probe.errors, []);
    const state = probe.state();
    const stacks = probe.drawnStacks();
    expect("whether a number is broken", /NaN|inf\b/.test(probe.find(".stage")?.innerHTML), false);
    for (const stack of stacks ?? [])
      expect(
        "a stack",
        stack,
        stack.toSorted((a, b) => b - a),
      );
    if (state.step === null) return;
    const slider = probe.locate("Timeline");
    if (state.step.length < 15 && /^\d{1,15}$/.test(state.total)) {
      expect("the timeline", slider.getAttribute("aria-valuenow"), state.step);
      expect("whether the step is past the end", BigInt(state.step) > BigInt(state.total), false);
    }
    const [, counter, bits] = state.digits?.match(/in (binary|base 3): (\d+)/) ?? [];
    if (bits && !probe.text(".strip").includes("…")) {
      const base = counter === "binary" ? 2n : 3n;
      expect(
        "the bits",
        [...bits].reduce((sum, digit) => sum * base + BigInt(digit), 0n),
        state.step,
      );
    }
    const counts = probe
      .all("tr[data-size] > :nth-child(2)")
      .map((cell) => Number(cell.textContent.replaceAll(",", "")));
    if (counts.length > 0 && counts.length < 8)
      expect(
        "the sum of the counts",
        counts.reduce((a, b) => a + b),
        state.step,
      );
    if (tower) expect("the element's step", tower.step, state.step);
    if (tower) expect("whether the element plays", tower.playing, state.playing);

    if (state.preview || probe.locate("Shuffle")) return;
    const standard = state.sentence.match(/^Move (\d+) disks? from A to C on 3 pegs, by the classic/);
    const watched = standard && state.calls.length > 0 ? positionAt(Number(standard[1]), state.step) : null;
    const truth = tower?.position ?? watched ?? state.marker;
    if (watched !== null && tower) expect("the element's position", tower.position, watched);
    if (!truth || truth.includes("…")) return;
    if (state.marker && !state.marker.includes("…")) expect("the marker", state.marker, truth);
    if (state.position) expect("the picture", state.position, truth);
  }

  /** The drawing may follow a frame later, and a flight begins with its disk still seated. */
  async function lastingFault() {
    // The widget draws in a microtask.
    await null;
    for (let frames = 0; ; frames++) {
      try {
        return check();
      } catch (error) {
        if (frames === MOST_LAGGING_FRAMES) return error.message;
      }
      await probe.frame();
    }
  }

  const log = [];
  window.monkey = {
    /** Acts up to `count` times. It stops early at a fault, or with a link for the driver to follow. */
    async act(count) {
      link = null;
      for (let done = 0; done < count && !link; done++) {
        const name = pick(deck);
        log.push(`${name} ${(await actions[name]()) ?? ""}`);
        const fault = await lastingFault();
        if (fault) return { done: log.length, fault: `${fault}, after:\n${log.slice(-25).join("\n")}` };
      }
      return { done: log.length, link };
    },
  };
}
