import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";
import { layout } from "./tools/lint/layout.js";

const FOUNDRY_GLOBALS = `game ui canvas foundry CONFIG CONST Hooks Roll Handlebars fromUuid fromUuidSync Actor Item
  ActiveEffect ChatMessage Combat Combatant Scene TokenDocument User Macro RollTable JournalEntry Folder`.split(/\s+/);

/** Globals of every JavaScript runtime that read neither a page, a clock nor chance. */
const PURE = new Set([...Object.keys(globals.es2023), "structuredClone", "TextDecoder", "TextEncoder"]);
const IMPURE = [...Object.keys(globals.browser), ...Object.keys(globals.node), ...FOUNDRY_GLOBALS]
  .filter((name) => !PURE.has(name))
  .concat("Date", "globalThis");

export default ts.config(
  { ignores: ["dist", "lib", "release", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-eval": "error", "no-new-func": "error", "prefer-const": "error" } },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.strict],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unsafe-argument": "error",
      "@typescript-eslint/no-unsafe-assignment": "error",
      "@typescript-eslint/no-unsafe-call": "error",
      "@typescript-eslint/no-unsafe-member-access": "error",
      "@typescript-eslint/no-unsafe-return": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { layout },
    rules: { "layout/levels": "error", "layout/no-circles": "error", "layout/folder-size": "error" },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", ...new Set(IMPURE)],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are passed in." }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
    },
  },
  { files: ["*.js", "tools/**"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**", "bench/**", "packs/**"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries([...FOUNDRY_GLOBALS, "practice"].map((name) => [name, "readonly"])),
      },
    },
  },
);
