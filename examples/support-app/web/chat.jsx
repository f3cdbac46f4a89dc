import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport } from "ai";
import { useCallback, useEffect, useRef, useState } from "react";
import { api, headers, wordsOf } from "./api.js";
import { Message } from "./message.jsx";

const POLL_MS = 1000;
const suggestions = ["How long does shipping take?", "Please refund A-2", "Cancel A-3"];
const isOpen = ({ metadata }) => ["queued", "running", "waiting"].includes(metadata?.status);
const transport = new DefaultChatTransport({ headers });

/** The SDK's own test looks only at the last message, and here a chat goes on past an approval. */
const hasApprovalToSend = ({ messages }) =>
  messages.some(({ parts }) => parts.some(({ state }) => state === "approval-responded"));

export function Chat({ id }) {
  const chat = useChat({ id, transport, sendAutomaticallyWhen: hasApprovalToSend });
  const { messages, status, error, setMessages, resumeStream, clearError } = chat;
  const [isLoaded, setLoaded] = useState(false);
  const [text, setText] = useState("");
  const [editing, setEditing] = useState();
  const [refusal, setRefusal] = useState();
  const attachments = useRef();
  const path = `/chat/${encodeURIComponent(id)}`;
  const isBusy = status === "submitted" || status === "streaming";

  // The store has the history. It is read on load, after an error, and while a turn waits or runs unseen.
  const isBehind = !isLoaded || (!isBusy && (error !== undefined || messages.some(isOpen)));
  const catchUp = useCallback(
    async (signal) => {
      const stored = await api(path);
      if (signal.aborted) return;
      clearError();
      setMessages(stored.messages);
      setLoaded(true);
      if (stored.messages.some((message) => isOpen(message) && message.metadata.status !== "waiting"))
        await resumeStream();
    },
    [path, clearError, setMessages, resumeStream],
  );
  useEffect(() => {
    if (!isBehind) return;
    const controller = new AbortController();
    const look = () => catchUp(controller.signal).catch(() => {});
    const timer = setInterval(look, POLL_MS);
    if (!isLoaded) look();
    return () => {
      controller.abort();
      clearInterval(timer);
    };
  }, [isBehind, isLoaded, catchUp]);

  // A turn's own failure is shown on its message, and a lost connection only until it is back.
  const hasFailed = messages.at(-1)?.metadata?.error !== undefined;
  useEffect(() => {
    if (error && !hasFailed && !(error instanceof TypeError)) setRefusal(error);
  }, [error, hasFailed]);
  const problem = refusal ?? (hasFailed ? undefined : error);

  async function send(words) {
    const { files } = attachments.current;
    setText("");
    setEditing(undefined);
    setRefusal(undefined);
    const sent = chat.sendMessage({ text: words, files, messageId: editing });
    attachments.current.files = new DataTransfer().files;
    await sent;
  }

  function edit(message) {
    setEditing(message.id);
    setText(message.parts.flatMap((part) => part.text ?? []).join(""));
  }

  return (
    <>
      <main className="chat" aria-busy={!isLoaded || isBusy}>
        <ol>
          {messages.map((message, place) => (
            <Message
              key={message.id}
              message={message}
              onApproval={chat.addToolApprovalResponse}
              onEdit={!isBusy && (() => edit(message))}
              onRegenerate={
                !isBusy &&
                messages[place - 1]?.role === "user" &&
                (() => chat.regenerate({ messageId: message.id }))
              }
            />
          ))}
        </ol>
      </main>
      {isLoaded && messages.length === 0 && (
        <nav>
          {suggestions.map((words) => (
            <button type="button" key={words} onClick={() => send(words)}>
              {words}
            </button>
          ))}
        </nav>
      )}
      {problem && <p role="alert">{wordsOf(problem)}</p>}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send(text);
        }}
      >
        <input
          aria-label="Message"
          placeholder="Ask about an order or our terms"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit" className="primary" disabled={!isLoaded || isBusy || text.trim() === ""}>
          {editing ? "Save" : "Send"}
        </button>
        {/* The SDK's own `stop` only disconnects, and the turn would go on spending. */}
        <button type="button" disabled={!isBusy} onClick={() => api(`${path}/stop`, {}).catch(setRefusal)}>
          Stop
        </button>
        <input
          aria-label="Attachments"
          type="file"
          accept="image/png,image/jpeg,image/gif,image/webp,application/pdf"
          multiple
          ref={attachments}
        />
      </form>
    </>
  );
}
