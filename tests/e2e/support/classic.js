// The classic solution by its textbook recursion, to judge the product by.

/** Every move, as `{disk, from, to}`. */
export function solve(disks, from = "A", to = "C", via = "B") {
  if (disks === 0) return [];
  return [...solve(disks - 1, from, via, to), { disk: disks, from, to }, ...solve(disks - 1, via, to, from)];
}

/** The position after `step` moves. It needs nothing outside itself, so it can run in the browser too. */
export function positionAt(disks, step, from = "A", to = "C", via = "B") {
  if (disks === 0) return "";
  const half = 1n << BigInt(disks - 1);
  return BigInt(step) < half
    ? from + positionAt(disks - 1, step, from, via, to)
    : to + positionAt(disks - 1, BigInt(step) - half, via, to, from);
}

/** Moves as the `moves` setting takes them. */
export const pairs = (moves) => moves.map(({ from, to }) => from + to).join(",");

/** Moves as a student's program prints them. */
export const printed = (moves) =>
  moves.map(({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}\n`).join("");
