// Types for <hanoi-tower>, which loading hanoi.js defines.

export type Peg = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I" | "J";

/** A bigint, a safe integer, or text such as `"1,000"`, `"2^63"`, `"50%"` or `"end"`. */
export type Step = bigint | number | string;

export interface Disk {
  /** 1 is the smallest. */
  size: number;
  colour: 0 | 1;
}

export interface Move {
  /** 1 is the smallest. */
  disk: number;
  from: Peg;
  to: Peg;
}

export type Verdict = "optimal" | "solved" | "unfinished" | "illegal" | "unreadable";

export interface CheckResult {
  verdict: Verdict;
  /** The number of moves read. */
  moves: number;
  disks: number;
  /** The line of the first fault, from 1. */
  line: number | null;
  /** The first illegal move, from 1. */
  move: number | null;
  message: string;
}

export type HanoiTowerEvent = "step" | "play" | "pause" | "ended" | "solved" | "error";

export interface HanoiTowerElement extends HTMLElement {
  /** Resolves once the current attributes are solved and drawn, or refused. It never rejects. */
  readonly ready: Promise<void>;
  /** The message on show. */
  readonly error: string | null;
  /** Assigning seeks. */
  get step(): bigint;
  set step(step: Step);
  /** The length of the solution, attempt or move list on show. */
  readonly total: bigint;
  /** One peg letter a disk, largest disk first; null in two colours. */
  readonly position: string | null;
  /** For each peg, its disks from the bottom. */
  readonly stacks: Disk[][];
  /** The move that led to this step. */
  readonly lastMove: Move | null;
  readonly playing: boolean;
  /** The fewest moves from this position to the goal, where that is known. */
  readonly remaining: bigint | null;

  /** @throws RangeError on a bad step. */
  seek(step: Step): void;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** In play mode, makes a legal move and returns true. */
  move(from: Peg, to: Peg): boolean;
  /** Judges a program's output. */
  check(text: string): Promise<CheckResult>;
  /** A picture of the step on show. */
  export(format: "svg" | "tikz", view?: "towers" | "graph" | "recursion"): Promise<string>;
  /** The moves in `range`. */
  export(format: "csv" | "text"): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTowerElement;
  }
}
