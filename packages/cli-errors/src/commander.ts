/** Makes a commander program keep the contract: help and version are results, and its refusals have codes. */
import type { Command, CommanderError } from "commander";
import { type CodedError, nearest } from "./catalogue.js";
import { commonError } from "./common-codes.js";
import type { Outcome } from "./outcome.js";
import type { Session } from "./run-cli.js";

/** Parses the session's arguments, and calls `perform` with the command that they name. */
export async function runCommander(
  program: Command,
  session: Session,
  perform: (command: Command) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  let printed = "";
  let outcome: Outcome = {};
  const print = (text: string): void => {
    printed += text;
  };
  for (const command of family(program)) {
    // Only the help reads this option: the session has taken `--json` off the line.
    command.option("--json", "print exactly one JSON document");
    command.showSuggestionAfterError(false);
    command.configureOutput({ writeOut: print, writeErr: print, outputError: () => {} });
    command.exitOverride((error) => {
      throw new Ended(ending(error, command, printed, session));
    });
    if (command.commands.length > 0) continue;
    command.action(async () => {
      outcome = await perform(command);
    });
  }
  try {
    await program.parseAsync(session.args, { from: "user" });
    return outcome;
  } catch (thrown) {
    if (thrown instanceof Ended) return thrown.outcome;
    throw thrown;
  }
}

class Ended {
  constructor(readonly outcome: Outcome) {}
}

function family(command: Command): Command[] {
  return [command, ...command.commands.flatMap(family)];
}

function pathOf(command: Command): string[] {
  return command.parent ? [...pathOf(command.parent), command.name()] : [];
}

function ending(error: CommanderError, command: Command, printed: string, session: Session): Outcome {
  if (error.code === "commander.version") return { data: { version: printed.trim() }, text: printed };
  if (error.exitCode === 0) return { data: { help: printed }, text: printed };
  const message = error.message.replace(/^error: /, "");
  const word = /'(.*)'/s.exec(message)?.[1] ?? "";
  const fix = helpFor(command, session);
  switch (error.code) {
    case "commander.unknownCommand":
      return { error: unknownCommand(word, command, session) };
    case "commander.unknownOption":
      return { error: unknownOption(word, command, session) };
    case "commander.help": {
      const topic = command.args[0] === "help" ? command.args[1] : undefined;
      if (topic) return { error: unknownCommand(topic, command, session) };
      return { text: printed, error: commonError("missing_argument", "a command is missing", { fix }) };
    }
    case "commander.missingMandatoryOptionValue": {
      // Commander looks for required options first, though a slip in one's name is the real fault.
      const stray = command.args.find((arg) => /^--./.test(arg));
      if (stray) return { error: unknownOption(stray, command, session) };
      return { error: commonError("missing_argument", message, { fix }) };
    }
    case "commander.missingArgument":
    case "commander.optionMissingArgument":
      return { error: commonError("missing_argument", message, { fix }) };
    default:
      return { error: commonError("invalid_argument", message, { fix }) };
  }
}

function helpFor(command: Command, session: Session): string {
  return session.command([...pathOf(command), "--help"]);
}

function unknownOption(given: string, command: Command, session: Session): CodedError {
  const [name = given] = given.split("=");
  const options = command.createHelp().visibleOptions(command);
  const names = options.flatMap((option) => option.long ?? []);
  if (names.includes(name)) {
    return commonError("invalid_argument", `${name} takes no value`, { fix: helpFor(command, session) });
  }
  const meant = closest(
    name.replace(/^-+/, ""),
    names.map((long) => long.slice(2)),
  );
  const mend = (arg: string): string => (arg === given ? `--${meant}${given.slice(name.length)}` : arg);
  return commonError("unknown_option", `unknown option \`${name}\`${hint(meant && `--${meant}`)}`, {
    fix: meant ? session.command(session.args.map(mend)) : helpFor(command, session),
  });
}

function unknownCommand(word: string, parent: Command, session: Session): CodedError {
  let root = parent;
  while (root.parent) root = root.parent;
  // The right word under the wrong group is as common as a slip of the finger.
  const candidates = [...parent.commands, ...family(root).slice(1)];
  const namesOf = (commands: readonly Command[]): string[] => commands.map((command) => command.name());
  // Within a group, a slip of the finger is never taken for a command outside it.
  const name = namesOf(candidates).includes(word)
    ? word
    : closest(word, namesOf(parent === root ? candidates : parent.commands));
  const meant = candidates.find((command) => command.name() === name);
  const [given, better] = [[...pathOf(parent), word].join(" "), meant && pathOf(meant).join(" ")];
  const rest = session.args.slice(session.args.indexOf(word, pathOf(parent).length) + 1);
  if (parent.args[0] === "help") rest.push("--help");
  return commonError("unknown_command", `unknown command \`${given}\`${hint(better)}`, {
    fix: meant ? session.command([...pathOf(meant), ...rest]) : helpFor(parent, session),
  });
}

function closest(word: string, names: readonly string[]): string | undefined {
  const completed = word.length > 2 ? names.filter((name) => name.startsWith(word)) : [];
  return completed.length === 1 ? completed[0] : nearest(word, names);
}

function hint(meant: string | undefined): string {
  return meant ? `; did you mean \`${meant}\`?` : "";
}
