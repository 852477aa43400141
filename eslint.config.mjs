import js from "@eslint/js";
import globals from "globals";

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["static/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: {
        ...globals.browser,
        ...readonly("APP", "UNPACKER", "STYLES", "SETTINGS", "newUnpacker", "wasm_bindgen"),
      },
    },
  },
  {
    // These run in Node, and hand functions to the browser.
    files: ["bench/**", "tests/**", "examples/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // What those functions find in the page, put there by the benchmarks or tests themselves.
  { files: ["bench/**"], languageOptions: { globals: readonly("probes", "baselines") } },
  {
    files: ["tests/e2e/**"],
    languageOptions: {
      globals: {
        ...readonly("probe", "axe", "monkey", "meters", "tower", "towers"),
        ...readonly("failures", "heard", "shown", "source", "unreached", "violations"),
      },
    },
  },
];
