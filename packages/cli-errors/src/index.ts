/**
 * An error contract for command lines that programs call. List your codes with `errorsOf`, and give your
 * main function to `runCli`, which owns stdout and the exit code from then on.
 */
export * from "./catalogue.js";
export { type CommonCode, commonCatalogue, commonError } from "./common-codes.js";
export type { Outcome } from "./outcome.js";
export { type CliOptions, runCli, type Session } from "./run-cli.js";
export { shellCommand } from "./shell-command.js";
export { harmless, wantsColor } from "./terminal.js";
