import type { Dice } from "./dice.js";

const subjects = ["The evidence", "A closer reading", "The simplest account", "Recent practice"];
const verbs = ["supports", "qualifies", "points to", "depends on"];
const objects = ["a clear trade-off", "one main cause", "a smaller first step", "the stated limits"];

export function mockSentence(dice: Dice): string {
  return `${dice.pick(subjects)} ${dice.pick(verbs)} ${dice.pick(objects)}.`;
}

/** The opening words of a prompt, on one line. */
export function topicOf(text: string): string {
  const opening = text.slice(0, 60).replace(/\s+/g, " ").trim();
  return text.length > 60 ? `${opening.replace(/ \S*$|[\ud800-\udbff]$/, "")}...` : opening;
}

export function mockAnswer(prompt: string, dice: Dice): string {
  return `Mock answer ${dice.mark()} to "${topicOf(prompt)}": ${mockSentence(dice)} ${mockSentence(dice)}`;
}
