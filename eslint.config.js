import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

/** The lower folders know nothing of the screens, so that any screen, or a test in Node, can use them. */
const mayImportOnly = (folder, others) => ({
  files: [`src/pips/page/js/${folder}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^\\.\\./(?!(${others.join("|")})/)`, message: "See the layout in docs/page.md." },
        ],
      },
    ],
  },
});

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { "import-x": importX },
    rules: {
      eqeqeq: "error",
      "import-x/no-cycle": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build nodes with h().",
        })),
      ],
    },
  },
  { files: ["tests/page/**"], languageOptions: { globals: globals.node } },
  mayImportOnly("game", []),
  mayImportOnly("dom", []),
  mayImportOnly("coach", ["game"]),
  mayImportOnly("storage", ["game"]),
  mayImportOnly("board", ["game", "dom"]),
  mayImportOnly("ui", ["game", "dom"]),
  mayImportOnly("engine", ["game"]),
  mayImportOnly("app", ["game", "dom", "storage", "board", "ui", "engine"]),
];
