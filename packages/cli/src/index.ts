/** The `ain` command. Each command is one file in commands/, and one line in commands.ts. */
import { runCli } from "@ain/cli-errors";
import { runCommander } from "@ain/cli-errors/commander";
import { Command as Parser } from "commander";
import manifest from "../package.json" with { type: "json" };
import { type Command, Invocation } from "./command.js";
import { commands, groups } from "./commands.js";
import { speakingOfFlags } from "./in-flags.js";
import { checkValues } from "./option-values.js";

export function main(args?: readonly string[]): void {
  runCli({ name: "ain", args, debugVariable: "AIN_DEBUG" }, (session) => {
    const program = new Parser("ain")
      .description("Check, run, resume and replay multi-agent workflows.")
      .version(manifest.version);
    const byParser = new Map(commands.map((command) => [mount(program, command), command]));
    return runCommander(program, session, (parser) => {
      const command = byParser.get(parser) as Command;
      checkValues(parser.opts(), session.json);
      return speakingOfFlags(() =>
        command.run(new Invocation(command.name, parser.args, parser.opts(), session)),
      );
    });
  });
}

function mount(program: Parser, command: Command): Parser {
  let parser = program;
  for (const word of command.name.split(" ")) {
    const known = parser.commands.find((each) => each.name() === word);
    parser = known ?? parser.command(word).description(groups[word] ?? command.summary);
  }
  if (command.operands) parser.arguments(command.operands);
  for (const { flags, help, repeats, required } of command.options ?? []) {
    const option = parser.createOption(flags, help).makeOptionMandatory(required === true);
    if (repeats) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    parser.addOption(option);
  }
  return parser;
}
