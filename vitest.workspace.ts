import { fileURLToPath } from "node:url";
import type { TestProjectInlineConfiguration } from "vitest/config";

const packages = fileURLToPath(new URL("./packages", import.meta.url));

/** Tests import the packages' source. Those that start a process use the build. */
export function project(name: string, include: string[], exclude: string[]): TestProjectInlineConfiguration {
  return {
    resolve: {
      alias: [
        { find: /^@ain\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
        { find: /^@ain\/([^/]+)\/([^.]+)$/, replacement: `${packages}/$1/src/$2.ts` },
      ],
    },
    test: {
      name,
      include,
      exclude: ["**/node_modules/**", "**/dist/**", ...exclude],
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

const needServices = ["**/*.service.test.ts"];

export default [
  project("packages", ["packages/**/*.test.ts"], needServices),
  project("project", ["{editors,examples,test}/**/*.test.ts"], needServices),
];
