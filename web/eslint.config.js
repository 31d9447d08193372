import js from "@eslint/js";
import globals from "globals";

const engine = { importObject: "readonly", wasm_memory: "readonly" };

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: { ...globals.browser, ...engine } } },
  { files: ["page/worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["server/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
