const [OPENING, CLOSING] = ["<think>", "</think>"];

/** Passes a stream on, but for the reasoning that some servers leave at its start. An empty piece ends the stream. */
export function pastThinking(emit: (text: string) => void): (piece: string) => void {
  let stage: "start" | "thinking" | "gap" | "answer" = "start";
  let held = "";
  return (piece) => {
    held += piece;
    if (stage === "start") {
      const opening = held.trimStart();
      if (opening.startsWith(OPENING)) stage = "thinking";
      else if (piece && OPENING.startsWith(opening)) return;
      else stage = "answer";
    }
    if (stage === "thinking") {
      const end = held.indexOf(CLOSING);
      held = held.slice(end < 0 ? -CLOSING.length : end + CLOSING.length);
      if (end < 0) return;
      stage = "gap";
    }
    if (stage === "gap") held = held.trimStart();
    if (!held) return;
    stage = "answer";
    emit(held);
    held = "";
  };
}
