/** Makes a conversation fit: long tool results lose their middle, and then the oldest exchanges are left out. */
import { type ChatMessage, messageBound, type Trim } from "@ain/spec/model";
import type { SizeLimit } from "../../state/effect.js";
import { excerpt } from "./excerpt.js";

/** The results of one turn share so many bytes. Those that need less than their part leave the rest to the others. */
function shareOf(results: readonly ChatMessage[], bytes: number): number {
  const sizes = results.map(messageBound).sort((a, b) => a - b);
  let left = bytes;
  for (const [place, size] of sizes.entries()) {
    const share = Math.floor(left / (sizes.length - place));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

function withResultsCut(messages: readonly ChatMessage[], bytes: number): ChatMessage[] {
  let share = Infinity;
  return messages.map((message, place) => {
    if (message.role === "assistant" && message.tool_calls)
      share = shareOf(messages.slice(place + 1, place + 1 + message.tool_calls.length), bytes);
    if (message.role !== "tool" || messageBound(message) <= share) return message;
    const content = excerpt(message.content, share - messageBound({ ...message, content: "" }));
    return content === message.content ? message : Object.freeze({ ...message, content });
  });
}

interface Start {
  readonly from: number;
  /** The prompt of an earlier turn, whose later exchanges stay. */
  readonly opener?: number;
  readonly savedBytes: number;
}

/** The places at which what is sent can start. None parts a call from its result, or is past the last exchange. */
function* startsIn(messages: readonly ChatMessage[], prompt: number): Generator<Start> {
  let saved = 0;
  let lastUser: number | undefined;
  for (const [from, message] of messages.entries()) {
    const { role } = message;
    if (role === "user" && from <= prompt) {
      yield { from, savedBytes: saved };
      lastUser = from < prompt ? from : undefined;
    } else if (role === "assistant" && (lastUser !== undefined || from > prompt)) {
      const opening = lastUser === undefined ? 0 : messageBound(messages[lastUser] as ChatMessage);
      yield { from, opener: lastUser, savedBytes: saved - opening };
    }
    if (role !== "system" && from !== prompt) saved += messageBound(message);
  }
}

/**
 * What is saved is a whole number of steps. So a cut lasts for many turns, which a provider's cache then serves, and a
 * `history` that is given afresh for each turn is cut at the same place each time.
 */
function startFor(messages: readonly ChatMessage[], prompt: number, size: number, room: number): Start {
  const step = stepIn(room);
  const wanted = Math.ceil((size - room) / step) * step;
  let best: Start = { from: 0, savedBytes: 0 };
  for (const start of startsIn(messages, prompt)) {
    const fits = size - best.savedBytes <= room;
    if (best.savedBytes >= wanted || (fits && size - start.savedBytes < room / 4)) break;
    if (start.savedBytes > best.savedBytes) best = start;
  }
  return best;
}

/** A power of two, so that it stays the same while the room varies with the prompt. */
function stepIn(room: number): number {
  return 2 ** Math.floor(Math.log2((room * 2) / 3));
}

/** The prompt and all instructions stay whole, and `frame` is the rest of the request. Undefined if nothing changes. */
export function trimmed(
  whole: readonly ChatMessage[],
  prompt: number,
  frame: number,
  limits: readonly SizeLimit[],
): { messages: ChatMessage[]; trim: Trim } | undefined {
  const isFixed = (message: ChatMessage, place: number): boolean =>
    place === prompt || message.role === "system";
  const sizeOf = (list: readonly ChatMessage[], fixed: boolean): number =>
    list.reduce((sum, each, place) => (isFixed(each, place) === fixed ? sum + messageBound(each) : sum), 0);
  const fixed = frame + sizeOf(whole, true);
  const roomIn = ({ bytes, leastRoom }: SizeLimit): number => Math.max(bytes - fixed, leastRoom);
  const [tightest] = limits.toSorted((a, b) => roomIn(a) - roomIn(b));
  if (!tightest || sizeOf(whole, false) <= roomIn(tightest)) return undefined;

  const room = roomIn(tightest);
  const shorter = withResultsCut(whole, stepIn(room));
  const { from, opener } = startFor(shorter, prompt, sizeOf(shorter, false), room);
  const kept = shorter
    .slice(0, from)
    .flatMap((each, place) => (isFixed(each, place) || place === opener ? place : []));
  const cut = shorter.filter((each, place) => place >= from && each !== whole[place]).length;
  if (from === 0 && cut === 0) return undefined;
  return {
    messages: [...kept.map((place) => shorter[place] as ChatMessage), ...shorter.slice(from)],
    trim: { to_fit: tightest.of, of: whole.length, from, kept, cut },
  };
}

/** Where a place is after a trim. That of a message which is gone becomes that of the next. */
export function placeAfter({ from, kept }: Trim, place: number): number {
  return place >= from ? place - from + kept.length : kept.filter((each) => each < place).length;
}
