/** Who is calling, what they may do, and whose runs they reach. */
import { checkFields, type Sort, sorts } from "@ain/runtime/host";
import { ainError, type Question } from "@ain/spec/model";
import type { Tags } from "../db/pages.js";
import { name, type RunFilter, tags } from "../options.js";
import { Refusal } from "./errors.js";

const grantNames = [
  "read",
  "start",
  "answer",
  "cancel",
  "resume",
  "delete",
  "spent",
  "limit",
  "inspect",
] as const;
type GrantName = (typeof grantNames)[number];

/** `start:FLOW` starts only that flow. `answer:EFFECT` answers only its approvals, and `answer:human` only questions. */
export type Grant = GrantName | `start:${string}` | `answer:${string}`;

/** What a request asks for, with the ids in its path. Its body has not been read yet. */
export interface Action {
  /** Every caller may `chat`. Each of the others needs the grant of its name. */
  readonly type: "chat" | GrantName;
  readonly flow?: string;
  readonly run?: string;
  readonly thread?: string;
  readonly account?: string;
}

export interface Caller {
  /** Unique across all tenants. It is put on the runs that they start, and on the answers that they give. */
  readonly owner: string;
  /** It pays for their runs. */
  readonly account?: string | undefined;
  /** They are put on their runs, and they reach no run that lacks one of them. */
  readonly tags?: Tags | undefined;
  /** What they may do beyond chatting. */
  readonly can?: readonly Grant[] | undefined;
  /** Whose runs those grants reach: their own, which is the default, everyone's with their `tags`, or all. */
  readonly scope?: "owner" | "tags" | "all" | undefined;
}

const isGrant = (grant: unknown): boolean =>
  typeof grant === "string" && (grantNames.includes(grant as GrantName) || /^(start|answer):./.test(grant));

const callerSorts: Record<keyof Caller, Sort> = {
  owner: name,
  account: name,
  tags,
  can: {
    name: `a list of ${grantNames.join(", ")}, start:FLOW or answer:EFFECT`,
    fits: (value) => Array.isArray(value) && value.every(isGrant),
  },
  scope: { name: "owner, tags or all", fits: (value) => ["owner", "tags", "all"].includes(value as string) },
};

/** Fields of the app's own may stand beside these. A misspelt `can` or `scope` only gives less. */
function checkCaller(caller: Caller): void {
  if (!sorts.object.fits(caller) || caller.owner === undefined)
    throw ainError("invalid_argument", "`authorize` must give `{ owner }`, or undefined to refuse");
  const known = Object.keys(callerSorts).map((field) => [field, caller[field as keyof Caller]]);
  checkFields(Object.fromEntries(known), callerSorts, "authorize().");
  if (caller.scope === "tags" && Object.keys(caller.tags ?? {}).length === 0)
    throw ainError("invalid_argument", "`authorize` gave the scope `tags`, and no tags");
}

interface Owned {
  readonly owner?: string | undefined;
  readonly tags?: Tags | undefined;
}

export class Access {
  private readonly limits: Owned;

  /** A chat is always the caller's own, whatever their scope. */
  constructor(
    readonly caller: Caller,
    { type }: Action,
  ) {
    checkCaller(caller);
    const scope = type === "chat" ? "owner" : (caller.scope ?? "owner");
    this.limits = {
      ...(scope === "owner" && { owner: caller.owner }),
      ...(scope !== "all" && { tags: caller.tags ?? {} }),
    };
  }

  /** With no `subject`, a grant for any one subject will do. */
  can(grant: GrantName, subject?: string): boolean {
    return (this.caller.can ?? []).some(
      (given) =>
        given === grant ||
        (subject === undefined ? given.startsWith(`${grant}:`) : given === `${grant}:${subject}`),
    );
  }

  need(grant: GrantName, subject?: string): void {
    if (!this.can(grant, subject)) throw new Refusal("forbidden", `this needs the grant \`${grant}\``);
  }

  canAnswer({ effect = "human" }: Question): boolean {
    return this.can("answer", effect);
  }

  needAccount(account: string): void {
    if (this.caller.scope !== "all" && account !== this.caller.account)
      throw new Refusal("forbidden", "this is not the caller's account");
  }

  reaches(run: Owned): boolean {
    const { owner = run.owner, tags = {} } = this.limits;
    return owner === run.owner && Object.entries(tags).every(([tag, value]) => run.tags?.[tag] === value);
  }

  /** A client's filter within what it may reach, or undefined if it asks only for what it may not. */
  narrow<Filter extends RunFilter>(filter: Filter): Filter | undefined {
    const { limits } = this;
    const asked = { owner: filter.owner ?? limits.owner, tags: { ...limits.tags, ...filter.tags } };
    return this.reaches(asked) ? { ...filter, ...limits, tags: asked.tags } : undefined;
  }
}
