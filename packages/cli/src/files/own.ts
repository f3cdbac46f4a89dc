import { fileURLToPath } from "node:url";

/** A path in this package. All of its built code is in one folder. */
export function ownPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
