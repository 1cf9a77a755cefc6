// It is run from the project's root, so that it reaches the conformance driver too.
import { fileURLToPath, URL } from "node:url";
import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const tsconfigRootDir = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig(
  { ignores: ["**/dist", "**/generated", "**/test-results"] },
  javascript.configs.recommended,
  typescript.configs.strict,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { AbortController: "readonly", console: "readonly" } },
  },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir },
    },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      // Players' text must only ever reach the page as text.
      "no-restricted-syntax": [
        "error",
        "JSXAttribute[name.name='dangerouslySetInnerHTML']",
        "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
      ],
    },
  },
);
