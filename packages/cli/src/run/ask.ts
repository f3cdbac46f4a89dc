import type { Interface } from "node:readline";
import { harmless } from "@ain/cli-errors";
import type { Asker } from "@ain/runtime";
import type { Schema } from "./value-template.js";

type ReadLine = (label: string) => Promise<string>;

/** Asks on the terminal, one question at a time. At the end of input it rejects, which parks the run. */
export function terminalAsker(onTurn: (asking: boolean) => void): Asker {
  let previous: Promise<unknown> = Promise.resolve();
  let lines: Interface | undefined;
  const readLine = async (label: string, signal: AbortSignal): Promise<string> => {
    const { createInterface } = await import("node:readline");
    signal.throwIfAborted();
    if (process.stdin.readableEnded) throw new Error("the input has ended");
    // Left in line mode, the terminal still turns Ctrl-C into a signal.
    const reader = lines ?? createInterface({ input: process.stdin, terminal: false });
    lines = reader;
    process.stderr.write(harmless(label));
    return new Promise((resolve, reject) => {
      const end = (line?: unknown): void => {
        reader.off("line", end).off("close", end);
        signal.removeEventListener("abort", end);
        if (typeof line === "string") return resolve(line.trim());
        process.stderr.write("\n");
        reject(new Error("no answer was given"));
      };
      reader.on("line", end).on("close", end);
      signal.addEventListener("abort", end);
    });
  };
  return ({ prompt, schema }, { signal, problem }) => {
    const answer = previous.then(() => {
      signal.throwIfAborted();
      onTurn(true);
      process.stderr.write(harmless(`${problem ? `${problem}\n` : ""}? ${prompt}\n`));
      return askFor(schema as Schema, (label) => readLine(label, signal));
    });
    previous = answer.catch(() => {}).then(() => onTurn(false));
    return answer;
  };
}

async function askFor(schema: Schema, readLine: ReadLine): Promise<unknown> {
  if (!schema.properties) return typed(await readLine(`  ${hint(schema)}> `), schema);
  const fields: [string, unknown][] = [];
  for (const [name, field] of Object.entries(schema.properties)) {
    const optional = !schema.required?.includes(name);
    const line = await readLine(`  ${name} (${hint(field)}${optional ? ", optional" : ""})> `);
    if (line !== "" || !optional) fields.push([name, typed(line, field)]);
  }
  return Object.fromEntries(fields);
}

function hint(schema: Schema): string {
  if (schema.enum) return schema.enum.join("/");
  if (schema.type === "boolean") return "y/n";
  return schema.type === "string" ? "text" : String(schema.type ?? "text or JSON");
}

/** What does not fit is passed on as text, for the runtime to refuse with its reason. */
function typed(line: string, schema: Schema): unknown {
  if (schema.type === "string" || schema.enum?.includes(line)) return line;
  if (schema.type === "boolean" && /^(y|yes|n|no)$/i.test(line)) return /^y/i.test(line);
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}
