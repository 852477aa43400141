// What the bundler puts around element.js. `Tower` mirrors src/element.rs.

/** The wasm, gzipped and then in base64. */
declare const WASM: string;
declare const STYLES: string;
declare const SETTINGS: string[];

type Peg = import("./hanoi").Peg;
type CheckRecord = [import("./hanoi").Verdict, number, number, number | null, number | null, string];

interface Getters {
  error: string | null;
  step: string;
  total: string;
  remaining: string | null;
  position: string | null;
  stacks: [number, 0 | 1][][];
  lastMove: [number, Peg, Peg] | null;
  playing: boolean;
}

declare class Tower {
  constructor(settings: (string | null)[], tell: (name: string) => void);
  free(): void;
  mount(): Element;
  refresh(): void;
  set(changes: (string | null)[]): void;
  settings(): string[];
  show(onScreen: boolean): void;
  get<Name extends keyof Getters>(name: Name): Getters[Name];
  command(name: "play" | "pause" | "next" | "previous"): void;
  seek(text: string): string | undefined;
  make_move(from: string, to: string): boolean;
  check(text: string, done: (record: CheckRecord) => void): void;
  export(format: string, view: string, write: (piece: string | null) => void): string | undefined;
}

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Tower: typeof Tower;
};

// The class must offer all that hanoi.d.ts promises.
type Conforms<Element extends import("./hanoi").HanoiTowerElement> = Element;
type CheckedAgainstPublicTypes = Conforms<HanoiTower>;
