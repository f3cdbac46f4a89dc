import { type CatalogueEntry, type ErrorMaker, errorsOf } from "./catalogue.js";

/** The codes that any command line needs. */
export const commonCatalogue = {
  unknown_command: { exit: 3, summary: "There is no such command.", fix: "Pass `--help` for the commands." },
  unknown_option: {
    exit: 3,
    summary: "The command has no such option.",
    fix: "Pass `--help` for the options.",
  },
  missing_argument: {
    exit: 3,
    summary: "A command, an argument, a required option or an option's value is missing.",
    fix: "Pass `--help` for the usage.",
  },
  invalid_argument: {
    exit: 3,
    summary: "An option or argument has a value that cannot be used.",
    fix: "Correct the value.",
  },
  output_failed: {
    exit: 2,
    summary: "The command's output could not be written.",
    fix: "Check the free space and the permissions where the output goes.",
  },
  interrupted: {
    exit: 1,
    summary: "A signal, such as Ctrl-C, stopped the command.",
    fix: "Run the command again.",
    transient: true,
  },
  unexpected_exit: {
    exit: 1,
    summary: "Code that the command loaded called `process.exit` before there was a result.",
    fix: "Make that code throw an error instead.",
  },
  stalled: {
    exit: 1,
    summary: "The command waits for a promise that nothing is left to settle.",
    fix: "Look for a promise that is never resolved, in the code that the command loaded.",
  },
  internal_error: {
    exit: 1,
    summary: "An exception reached the top: a bug in the command, or in code that it loaded.",
    fix: "If the message points into your own code, mend it. Otherwise report the bug.",
  },
} satisfies Record<string, CatalogueEntry>;

export type CommonCode = keyof typeof commonCatalogue;

export const commonError: ErrorMaker<CommonCode> = errorsOf(commonCatalogue);
