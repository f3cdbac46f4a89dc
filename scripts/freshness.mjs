// Remembers what each build step was made from, so that an unchanged step is skipped.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const stamps = join(root, "node_modules", ".cache", "ain");
const notInputs = /^(node_modules|dist|generated|test|fixtures)$|\.test\.ts$/;

function* filesUnder(path) {
  if (!statSync(path).isDirectory()) return yield path;
  for (const name of readdirSync(path).sort()) {
    if (!notInputs.test(name)) yield* filesUnder(join(path, name));
  }
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => [...filesUnder(path)]))
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

export function isFresh(step, paths) {
  const stamp = join(stamps, step);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(paths);
}

export function markFresh(step, paths) {
  mkdirSync(stamps, { recursive: true });
  writeFileSync(join(stamps, step), fingerprint(paths));
}
