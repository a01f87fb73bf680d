import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "output/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.mjs", "benches/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
