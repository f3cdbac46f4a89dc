#!/usr/bin/env node
// `env -S node --` would keep Node from looking at `--env-file`, but Alpine's env has no -S.
// From Node 22 on, this keeps compiled code between runs.
process.getBuiltinModule("node:module").enableCompileCache?.();
const { main } = await import("../dist/index.js");
main();
