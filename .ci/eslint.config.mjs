import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "output/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
