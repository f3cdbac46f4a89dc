import { portOfOutput } from "@ain/check/resolve";
import { fieldOf, type JsonObject, seal } from "@ain/spec/model";
import { agentError } from "../failure.js";
import { sendTo } from "../lifecycle.js";
import { answer } from "../routing.js";
import { newAccount } from "../state/account.js";
import { idOf, newSite, newToken } from "../state/activation.js";
import type { Behaviour, Node } from "../state/node.js";
import type { Blueprint } from "./blueprint.js";

/** A flow as a kind. Each call has its own token, instances and budget. Its progress says that it has begun. */
export function subflow(blueprint: Blueprint): Behaviour {
  const { program, node } = blueprint;
  const flow = program.flow(node.spec.kind);
  const args = blueprint.record();
  const parameters = (flow.spec.params ?? []).map(({ name, type }) => ({
    name,
    check: program.types.check(type),
  }));
  return {
    start(run, self) {
      const params = args && (seal(args(self), "the arguments") as JsonObject);
      let problem = flow.checkInput?.(self.msg, "msg");
      for (const { name, check } of parameters) problem ??= check?.(fieldOf(params, name) ?? null, name);
      if (problem)
        throw agentError("invalid_message", `\`${flow.name}\` got a value of the wrong type: ${problem}`);
      const account = flow.spec.budget
        ? newAccount(flow.limits, self.account, `${idOf(self)}/${flow.name}`)
        : self.account;
      const token = newToken(self.token.index, self.msg, newSite(), account, params);
      self.progress = true;
      sendTo(run, flow.entry as Node, token, self, self.msg);
    },
    onAnswer: (run, self, _last, output, value) => answer(run, self, portOfOutput(output), value),
  };
}
