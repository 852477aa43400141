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
      globals: { ...globals.browser, ...readonly("WASM", "STYLES", "SETTINGS", "wasm_bindgen") },
    },
  },
  {
    // These run in Node, and hand functions to the browser.
    files: ["bench/**", "tests/**", "examples/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...readonly("probes", "baselines") } },
  },
];
