// The paths are relative to the repository's root, where `npm run lint` runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
];
