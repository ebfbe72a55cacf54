// Every script is linted, but for the first release's, which tsconfig.unchecked.json lists.

import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const unchecked = JSON.parse(readFileSync(new URL("tsconfig.unchecked.json", import.meta.url)));

export default [
  { ignores: [...unchecked.include, ".venv/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["static/**"], languageOptions: { globals: globals.node } },
];
