/** The plugin as a loader, which is all that Next.js's Turbopack can take. */
import { loadFlow, type PluginOptions } from "./bundling/load.js";

interface LoaderContext {
  readonly resourcePath: string;
  getOptions(): PluginOptions;
  addDependency(path: string): void;
  emitWarning(warning: Error): void;
}

/** The place that matters is in the flow, and the message has it. */
const withoutStack = (message: string): Error => Object.assign(new Error(message), { stack: "" });

export default function flowLoader(this: LoaderContext): string {
  return loadFlow(
    this.resourcePath,
    {
      addWatchFile: (path) => this.addDependency(path),
      warn: ({ message }) => this.emitWarning(withoutStack(message)),
      error({ message }) {
        throw withoutStack(message);
      },
    },
    this.getOptions(),
  );
}
