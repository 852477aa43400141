// Reads a widget as a user sees it. This function runs in the browser, and leaves `probe` there.
export function installProbe() {
  const squeezed = (text) => text?.replace(/\s+/g, " ").trim() ?? null;
  const measure = (shape, name) => Number(shape.getAttribute(name));

  const probe = {
    /** Uncaught errors, which is how a Rust panic shows. */
    errors: [],
    /** The page's widget, or else the first element's. */
    root: () => document.querySelector("#hanoi-page") ?? document.querySelector("hanoi-tower")?.shadowRoot,
    all: (selector) => [...(probe.root()?.querySelectorAll(selector) ?? [])],
    find: (selector) => probe.root()?.querySelector(selector) ?? null,
    text: (selector) => squeezed(probe.find(selector)?.textContent),
    frame: () => new Promise((resolve) => requestAnimationFrame(resolve)),
    async frames(count) {
      while (count-- > 0) await probe.frame();
    },
    async until(condition) {
      while (!condition()) await probe.frame();
    },

    /** A control by its name, or anything by a selector. */
    locate(target) {
      if (/^[.[#]/.test(target)) return probe.find(target) ?? document.querySelector(target);
      const isNamed = (control) => (control.getAttribute("aria-label") ?? control.textContent) === target;
      return probe.all("button, input, select, textarea, summary, a b, [role=slider]").find(isNamed) ?? null;
    },

    /** Each peg's sizes from the bottom, by where the disks are drawn; null unless all are at rest. */
    drawnStacks() {
      const picture = probe.find("[part=towers] svg");
      if (!picture) return null;
      const pegs = picture.getAttribute("aria-label").match(/Peg .+?: /g).length;
      const column = picture.viewBox.baseVal.width / pegs;
      const floor = measure(picture.querySelector('rect[fill="var(--peg)"]'), "y");
      const stacks = Array.from({ length: pegs }, () => []);
      const tops = stacks.map(() => floor);
      for (const disk of probe.all("[part=disk]").sort((a, b) => measure(b, "y") - measure(a, "y"))) {
        const centre = measure(disk, "x") + measure(disk, "width") / 2;
        const peg = Math.floor(centre / column);
        const gap = tops[peg] - measure(disk, "y") - measure(disk, "height");
        if (!(Math.abs(centre - (peg + 0.5) * column) < 0.5 && Math.abs(gap) < 2.5)) return null;
        tops[peg] = measure(disk, "y");
        stacks[peg].push(measure(disk, "data-size"));
      }
      return stacks;
    },

    /** One peg letter a disk, largest first. */
    letters(stacks) {
      const disks = stacks.flatMap((stack, peg) => stack.map((size) => ({ size, peg })));
      return disks
        .sort((a, b) => b.size - a.size)
        .map(({ peg }) => "ABCDEFGHIJ"[peg])
        .join("");
    },

    /** The puzzle's sentence, with each control read as its value. */
    sentence() {
      const read = (node) => {
        if (node.nodeName === "SELECT") return "";
        if (node.nodeName === "INPUT") return node.value;
        return node.nodeType === Node.TEXT_NODE ? node.data : [...node.childNodes].map(read).join("");
      };
      const sentence = probe.find(".sentence");
      return sentence && squeezed(read(sentence));
    },

    state() {
      const attribute = (selector, name) => probe.find(selector)?.getAttribute(name) ?? null;
      const texts = (selector) => probe.all(selector).map((element) => squeezed(element.textContent));
      const stacks = probe.drawnStacks();
      const views = ["towers", "graph", "recursion", "bits", "counting"];
      return {
        step: probe.find("[part=step]")?.value.replaceAll(",", "") ?? null,
        total: probe.text(".step > :last-child")?.replaceAll(",", "") ?? null,
        position: stacks && probe.letters(stacks),
        description: attribute("[part=towers] svg", "aria-label"),
        marker: attribute("[part=graph] [role=img]", "aria-label")?.match(/is at (.*)\./)[1] ?? null,
        playing: probe.find('[aria-label="Pause"]') !== null,
        looping: attribute('[aria-label="Loop"]', "aria-pressed") === "true",
        speed: probe.find('[aria-label="Speed"]')?.selectedOptions[0]?.textContent.split(" ")[0] ?? null,
        mode: attribute(".hanoi", "data-mode"),
        views: views.filter((view) => probe.find(`[part=${view}]`)),
        controls: probe.find(".sentence input")
          ? "full"
          : probe.find("[part=controls]")
            ? "playback"
            : "none",
        place: attribute(".hanoi", "data-place"),
        theme: attribute(".hanoi", "data-theme"),
        sentence: probe.sentence(),
        caption: probe.text(".caption"),
        error: probe.text(".alert p"),
        status: probe.text(".play-bar .status"),
        speech: probe.text(".speech"),
        preview: probe.text(".badge"),
        sheet: attribute(".sheet", "aria-label"),
        verdict: attribute("p.verdict", "data-verdict"),
        calls: texts(".stack button"),
        line: probe.text(".code [aria-current]"),
        digits: attribute(".strip", "aria-label"),
        hash: location.hash,
      };
    },
  };

  addEventListener("error", (event) => probe.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => probe.errors.push(String(event.reason)));
  window.probe = probe;
}
