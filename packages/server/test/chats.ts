/** The AI SDK's real client, without React. */
import * as ai6 from "ai";
import * as ai7 from "ai-7";

export const clients = { 6: ai6, 7: ai7 };

export function openChat(version, { id, api, fetch, messages = [] }) {
  const { AbstractChat, DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } =
    clients[version];
  const state = {
    status: "ready",
    error: undefined,
    messages,
    pushMessage: (message) =>
      Object.assign(state, { messages: [...state.messages, structuredClone(message)] }),
    popMessage: () => Object.assign(state, { messages: state.messages.slice(0, -1) }),
    replaceMessage: (place, message) =>
      Object.assign(state, { messages: state.messages.with(place, structuredClone(message)) }),
    snapshot: (value) => structuredClone(value),
  };
  class Chat extends AbstractChat {}
  return new Chat({
    id,
    state,
    transport: new DefaultChatTransport({ api, fetch }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
}

/** What a page would show. */
export function shown({ messages }) {
  const isShown = (part) => part.type === "text" && !part.providerMetadata?.ain?.withdrawn;
  return messages.map(
    ({ role, parts }) =>
      `${role}: ${parts
        .filter(isShown)
        .map(({ text }) => text)
        .join("|")}`,
  );
}
