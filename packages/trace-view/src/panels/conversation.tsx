import type { ChatMessage, Json, ModelReply, ModelRequest, ToolCall } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { Folded, Text, Value } from "../parts/value.js";
import { plural } from "../run/wording.js";

const LATEST_MESSAGES = 6;

function Turn({
  speaker,
  label,
  children,
}: {
  speaker: string;
  label?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="turn" data-speaker={speaker}>
      <bdi class="speaker">{label ?? speaker}</bdi>
      {children}
    </div>
  );
}

function Said({ text, calls = [] }: { text: string; calls?: readonly ToolCall[] }): VNode {
  return (
    <>
      {text && <Text text={text} />}
      {calls.map(({ id, name, input }) => (
        <Turn key={id} speaker="call" label={`calls ${name}`}>
          <Value value={input} />
        </Turn>
      ))}
    </>
  );
}

function Message({ message }: { message: ChatMessage }): VNode {
  const label =
    message.role === "tool" ? `${message.name} ${message.is_error ? "failed" : "returned"}` : undefined;
  return (
    <Turn speaker={message.role} label={label}>
      <Said text={message.content} calls={message.role === "assistant" ? message.tool_calls : undefined} />
      {message.role === "user" && message.files && <Value value={{ files: message.files }} />}
    </Turn>
  );
}

const listed = (messages: readonly ChatMessage[]): VNode[] =>
  messages.map((message, index) => <Message key={index} message={message} />);

export function Prompt({ request }: { request: ModelRequest }): VNode {
  const { system, messages, model: _model, ...settings } = request;
  const earlier = messages.slice(0, -LATEST_MESSAGES);
  return (
    <>
      {system && <Message message={{ role: "system", content: system }} />}
      {earlier.length > 0 && (
        <Folded label={`Show ${plural(earlier.length, "earlier message")}`}>{() => listed(earlier)}</Folded>
      )}
      {listed(messages.slice(-LATEST_MESSAGES))}
      <Folded label={`Show the ${request.tools ? "tools and settings" : "settings"}`}>
        {() => <Value value={settings as unknown as Json} />}
      </Folded>
    </>
  );
}

export function Reply({ reply: { text, tool_calls, finish } }: { reply: ModelReply }): VNode {
  return (
    <Turn speaker="assistant" label={finish === "stop" ? undefined : `assistant, ended by ${finish}`}>
      <Said text={text} calls={tool_calls} />
    </Turn>
  );
}
