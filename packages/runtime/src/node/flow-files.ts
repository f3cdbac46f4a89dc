/** The modules and nets that a flow names: those that it was imported with, or else the files under `baseDir`. */
import { resolve } from "node:path";
import type { Outside } from "@ain/effects";
import { fieldOf, importInstalled, type LinkedFiles } from "@ain/spec/model";
import type { Kind } from "../driver/user-code.js";
import type { HostOptions } from "../options.js";

type Reducer = typeof import("../nets.js");

export class FlowFiles {
  constructor(
    private readonly linked: LinkedFiles | undefined,
    private readonly options: Pick<HostOptions, "baseDir" | "workers">,
    private readonly outside: Outside,
  ) {}

  loadExport(path: string, name: string): ReturnType<Outside["loadExport"]> {
    return this.outside.loadExport(path, name, fieldOf(this.linked?.modules, path));
  }

  /** A thread can load only what is on disk. */
  get areOnDisk(): boolean {
    return this.linked === undefined || this.options.baseDir !== undefined;
  }

  async checkNet(file: string): Promise<void> {
    (await this.reducer()).loadNet(this.pathOf(file), fieldOf(this.linked?.nets, file));
  }

  readonly netKind: Kind = async (msg, { args: { file }, signal }) => {
    const source = fieldOf(this.linked?.nets, file);
    const { applyNet } = await this.reducer();
    return applyNet(this.pathOf(file), msg, { signal, source, workers: this.options.workers });
  };

  private pathOf(file: string): string {
    return resolve(/* turbopackIgnore: true */ this.options.baseDir ?? ".", file);
  }

  private reducer(): Promise<Reducer> {
    return (
      (this.linked?.reducer?.() as Promise<Reducer> | undefined) ??
      importInstalled(
        "@ain/net/apply",
        "a net of a flow that was not imported",
        (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
      )
    );
  }
}
