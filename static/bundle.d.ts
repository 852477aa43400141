// What the bundler puts around load.js and element.js. `Tower` mirrors src/element.rs.

/** The wasm, as LZMA in base64, with what it takes to unpack that. */
declare const APP: { packed: string; properties: number; length: number };
/** The wasm of src/bin/unpacker.rs, gzipped and in base64. */
declare const UNPACKER: string;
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

type Start = (wasm: ArrayBuffer | Uint8Array) => Promise<void>;

declare const wasm_bindgen: Start & { Tower: typeof Tower };

/** Fresh bindings, so that the unpacker's memory goes when they do. */
declare function newUnpacker(): Start & {
  unpack(packed: Uint8Array, properties: number, length: number): Uint8Array;
};

// The class must offer all that hanoi.d.ts promises.
type Conforms<Element extends import("./hanoi").HanoiTowerElement> = Element;
type CheckedAgainstPublicTypes = Conforms<HanoiTower>;
