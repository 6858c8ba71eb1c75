import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type check knows the browser's names, and those that one script of a page takes from another.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["reports/**"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-unused-vars": ["error", { vars: "local" }],
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
