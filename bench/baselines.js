// Plain JavaScript that does each job the obvious way. It runs in the same browser as the product.

/** The peg of each disk after m moves, by the bit formula in BigInt. */
function positionByBits(disks, m) {
  const pegs = new Uint8Array(disks);
  for (let k = 1; k <= disks; k++) {
    const moves = Number(((m + (1n << BigInt(k - 1))) >> BigInt(k)) % 3n);
    pegs[k - 1] = (disks - k) % 2 === 0 ? (3 - moves) % 3 : moves;
  }
  return pegs;
}

function svgElement(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const key in attributes) element.setAttribute(key, attributes[key]);
  return element;
}

/** Gives a function that moves one <rect> a disk to the given pegs, and does nothing else. */
function rectangles(parent, disks) {
  const svg = svgElement(parent, "svg", { width: 600, height: 300 });
  const width = (disk) => 10 + (180 * disk) / disks;
  const rects = Array.from({ length: disks }, (_, disk) =>
    svgElement(svg, "rect", { width: width(disk), height: 300 / disks }),
  );
  return (pegs) => {
    const heights = [0, 0, 0];
    for (let disk = disks - 1; disk >= 0; disk--) {
      rects[disk].setAttribute("x", 100 + 200 * pegs[disk] - width(disk) / 2);
      rects[disk].setAttribute("y", 300 - (300 / disks) * ++heights[pegs[disk]]);
    }
  };
}

/** Gives a function that lists all moves, replays m of them, and marks move m among one row each. */
function moveList(parent, disks) {
  const list = () => {
    const moves = [];
    const solve = (n, from, to, via) => {
      if (n === 0) return;
      solve(n - 1, from, via, to);
      moves.push([n, from, to]);
      solve(n - 1, via, to, from);
    };
    solve(disks, 0, 2, 1);
    return moves;
  };
  const draw = rectangles(parent, disks);
  const rows = list().map(([disk, from, to]) => {
    return Object.assign(parent.appendChild(document.createElement("div")), {
      textContent: `${disk}: ${from} → ${to}`,
    });
  });
  return (m) => {
    const pegs = new Uint8Array(disks);
    list().forEach(([disk, , to], index) => {
      if (index < m) pegs[disk - 1] = to;
      rows[index].style.color = index < m ? "gray" : "black";
    });
    draw(pegs);
  };
}

/** The state graph with one element a node and one an edge. */
function graphOfElements(parent, disks) {
  const svg = svgElement(parent, "svg", { width: 450, height: 400 });
  const edge = 440 / 2 ** disks;
  const at = (a, b) => [5 + (a + b / 2) * edge, 395 - b * edge * 0.866];
  const line = ([x1, y1], [x2, y2]) => svgElement(svg, "line", { x1, y1, x2, y2, stroke: "gray" });
  const draw = (n, a, b) => {
    if (n === 0) return svgElement(svg, "circle", { cx: at(a, b)[0], cy: at(a, b)[1], r: edge / 4 });
    const half = 2 ** (n - 1);
    draw(n - 1, a, b);
    draw(n - 1, a + half, b);
    draw(n - 1, a, b + half);
    line(at(a + half - 1, b), at(a + half, b));
    line(at(a, b + half - 1), at(a, b + half));
    line(at(a + half, b + half - 1), at(a + half - 1, b + half));
  };
  draw(disks, 0, 0);
}

/** The distance between two positions on 4 pegs, by breadth-first search over typed arrays. */
function breadthFirst(start, goal) {
  const disks = start.length;
  const [first, last] = [start, goal].map((letters) =>
    [...letters].reduce((code, peg) => code * 4 + "ABCD".indexOf(peg), 0),
  );
  const distance = new Uint8Array(4 ** disks);
  const queue = new Uint32Array(4 ** disks);
  const tops = new Uint8Array(4);
  queue[0] = first;
  distance[first] = 1;
  for (let head = 0, tail = 1; !distance[last]; head++) {
    const here = queue[head];
    tops.fill(disks);
    for (let disk = disks - 1; disk >= 0; disk--) tops[(here >> (2 * disk)) & 3] = disk;
    for (let from = 0; from < 4; from++) {
      for (let to = 0; to < 4; to++) {
        if (tops[from] >= tops[to]) continue;
        const next = here ^ ((from ^ to) << (2 * tops[from]));
        if (distance[next]) continue;
        distance[next] = distance[here] + 1;
        queue[tail++] = next;
      }
    }
  }
  return distance[last] - 1;
}

/** A checker that knows the format: split, one regular expression a line, replay. */
function checkKnownFormat(text, disks) {
  const stacks = { A: Array.from({ length: disks }, (_, index) => disks - index), B: [], C: [] };
  for (const line of text.split("\n")) {
    const move = /^Move disk (\d+) from (\w) to (\w)$/.exec(line);
    if (!move) continue;
    const [from, to] = [stacks[move[2]], stacks[move[3]]];
    if (from.at(-1) !== Number(move[1]) || to.at(-1) < from.at(-1)) return false;
    to.push(from.pop());
  }
  return stacks.C.length === disks;
}

globalThis.baselines = {
  positionByBits,
  rectangles,
  moveList,
  graphOfElements,
  breadthFirst,
  checkKnownFormat,
};
