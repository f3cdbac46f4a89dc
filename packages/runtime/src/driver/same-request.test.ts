import { seal } from "@ain/spec/model";
import { expect, test } from "vitest";
import { isSameRequest } from "./same-request.js";

const turns = () =>
  seal(
    Array.from({ length: 50 }, (_, i) => ({ role: "user", content: `${i}` })),
    "turns",
  );
const request = (messages, model = "mock-fast") => ({ model, messages: Object.freeze(messages) });

test("a conversation that matched before still differs wherever either side changes", () => {
  const [ours, theirs] = [turns(), turns()];
  const other = { role: "user", content: "other" };
  const differs = (left, right) => {
    expect(isSameRequest(request(ours), request(theirs))).toBe(true);
    return !isSameRequest(left, right);
  };
  expect(differs(request([...ours, other]), request([...theirs, { ...other }]))).toBe(false);
  for (const place of [0, 25, 49]) {
    expect(differs(request(ours.with(place, other)), request(theirs))).toBe(true);
    expect(differs(request(ours), request(theirs.with(place, other)))).toBe(true);
  }
  expect(differs(request(ours), request([...theirs, other]))).toBe(true);
  expect(differs(request(ours), request(theirs, "mock-strong"))).toBe(true);
});
