import { defineConfig } from "vitest/config";
import { project } from "./vitest.workspace.js";

export default defineConfig({
  test: { projects: [project("services", ["**/*.service.test.ts"], [])], maxWorkers: 2 },
});
