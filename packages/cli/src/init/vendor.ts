/** The packages are on no registry, so a new app gets tarballs of the ones that this command runs on. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ainError, thrownMessage } from "@ain/spec/model";
import { ownPath } from "../files/own.js";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
}

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folder of this package, and of each of ours that it needs. */
function ownPackages(): Set<string> {
  const folders = new Set([resolve(ownPath("."))]);
  for (const folder of folders) {
    const find = createRequire(join(folder, "package.json")).resolve;
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {}))
      if (name.startsWith("@ain/")) folders.add(resolve(find(name), "../.."));
  }
  return folders;
}

function npm(args: readonly string[], cwd: string): void {
  try {
    execFileSync("npm", args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
  } catch (cause) {
    throw ainError("missing_package", `the packages could not be packed: ${thrownMessage(cause)}`, {
      fix: "See that `npm` is on the PATH, then run the command again.",
      cause,
    });
  }
}

/** A copy that npm can pack, which it cannot do with a workspace's ranges. */
function stage(folder: string, copy: string): Manifest {
  // In a clone, declarations are built only when they are asked for.
  if (!existsSync(join(folder, "dist/index.d.ts"))) npm(["run", "prepack"], folder);
  const manifest = manifestIn(folder);
  for (const part of [...manifest.files, "README.md", "LICENSE"])
    if (existsSync(join(folder, part))) cpSync(join(folder, part), join(copy, part), { recursive: true });
  const text = JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2);
  writeFileSync(join(copy, "package.json"), text.replaceAll('"workspace:^"', '"*"'));
  return manifest;
}

/** Writes the tarballs to `vendor/`, and gives the dependencies that name them. */
export function vendorPackages(app: string): Record<string, string> {
  const staging = mkdtempSync(join(tmpdir(), "ain-vendor-"));
  try {
    const copies = [...ownPackages()].map((folder, index) => {
      const copy = join(staging, String(index));
      return { copy, ...stage(folder, copy) };
    });
    const vendor = resolve(app, "vendor");
    mkdirSync(vendor, { recursive: true });
    npm(["pack", "--pack-destination", vendor, ...copies.map(({ copy }) => copy)], staging);
    const entries = copies.map(({ name, version }) => [
      name,
      `file:vendor/${name.slice(1).replace("/", "-")}-${version}.tgz`,
    ]);
    return Object.fromEntries(entries.sort());
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
