import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.js";

// Many tests wait for a process or a timer, so a small machine does best with more workers than cores.
export default defineConfig({ test: { projects, maxWorkers: Math.max(4, availableParallelism()) } });
