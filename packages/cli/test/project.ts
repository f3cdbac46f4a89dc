import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { scratchFolder } from "../../../test/support/scratch.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
export const bin = join(root, "packages/cli/bin/ain.js");

/** A scratch folder with the examples and some files, in which to run the built command. */
export function project(files: Record<string, string | Uint8Array> = {}, env: Record<string, string> = {}) {
  const cwd = scratchFolder();
  for (const name of ["research", "refund", "revise", "count"]) {
    cpSync(join(root, "examples", `${name}.flow`), join(cwd, `${name}.flow`));
  }
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const PATH = [dirname(process.execPath), join(root, "node_modules/.bin"), process.env.PATH].join(":");
  const options = { cwd, env: { PATH, ...env }, extendEnv: false, reject: false, input: "" };
  const ain = (args: string | string[], more = {}) =>
    execa(process.execPath, ["--", bin, ...words(args)], { ...options, ...more });
  return {
    cwd,
    write,
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    ain,
    json: async (args: string | string[], more = {}) =>
      documentOf(await ain([...words(args), "--json"], more)),
    /** Runs a fix as a shell would. */
    follow: async (fix: string) => documentOf(await execa("sh", ["-c", fix], options)),
  };
}

export const words = (args: string | string[]) => (typeof args === "string" ? args.split(" ") : args);

export const documentOf = ({ exitCode, stdout }) => ({ exit: exitCode, ...JSON.parse(stdout) });

export const flows = {
  "broken.flow": 'flow Broken {\n  agent a = emit(value: 1)\n  a.out -> missing\n  input a "go"\n}\n',
  "echo.flow": "flow Echo {\n  in any -> a\n  agent a = emit(value: msg)\n  a.out -> out\n}\n",
  "faulty.flow": "flow Faulty {\n  in int[] -> a\n  agent a = emit(value: msg[0])\n}\n",
  "fails.flow": 'flow Fails {\n  agent a = fail(code: "no", message: "never")\n  input a 1\n}\n',
  "ask.flow": `flow Ask {
  agent boss = human(prompt: "Ship it?") out { approved: bool }
  input boss 1
}
`,
};
