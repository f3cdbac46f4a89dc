import type { Message } from "@ain/server";
import type { Json, JsonObject, JsonSchema } from "@ain/spec/model";
import type { VNode } from "preact";
import { useAction, useKept } from "../api/hooks.js";
import { Field } from "../forms/fields.js";
import { SchemaForm } from "../forms/form.js";
import { asSchema, fitted, hasFields, type Schema } from "../forms/schema.js";
import { Trouble } from "../marks.js";
import { Conversation } from "../parts/conversation.js";
import { linkWith } from "../place.js";

interface ChatProps {
  readonly name: string;
  readonly schema: JsonSchema;
  readonly messages: readonly Message[];
  readonly isDisabled: boolean;
  readonly onSend: (input: Json) => Promise<unknown>;
}

/** The field of a record that holds the user's words: one with a usual name, or else its only string. */
function wordsField(schema: Schema): string | undefined {
  const fields = hasFields(schema) ? Object.entries(schema.properties ?? {}) : [];
  const strings = fields
    .filter(([, field]) => field.type === "string" && field.const === undefined)
    .map(([name]) => name);
  return (
    ["text", "message", "question", "prompt"].find((name) => strings.includes(name)) ??
    (strings.length === 1 ? strings[0] : undefined)
  );
}

/** The input's other fields stay as they are from turn to turn. */
function Composer({ name, schema, isDisabled, onSend }: ChatProps): VNode {
  const root = asSchema(schema);
  const field = wordsField(root);
  const [text, setText] = useKept(`message ${name}`, "");
  const [draft, setDraft] = useKept<Json | undefined>(`draft ${name}`, undefined);
  const action = useAction();
  const others = {
    ...root,
    properties: Object.fromEntries(Object.entries(root.properties ?? {}).filter(([key]) => key !== field)),
  };
  const rest = field === undefined ? {} : (fitted(draft, others, root) as JsonObject);
  async function send(): Promise<void> {
    setText("");
    await onSend(field === undefined ? text : { ...rest, [field]: text }).catch((error) => {
      setText(text);
      throw error;
    });
  }
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isDisabled && text.trim()) void action.run(send);
      }}
    >
      {field !== undefined && (
        <Field isRoot label="Input" schema={others} root={root} value={rest} onChange={setDraft} />
      )}
      <Trouble problem={action.problem} />
      <div class="composer">
        <textarea
          rows={1}
          dir="auto"
          aria-label="Message"
          placeholder="Message"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
        <button type="submit" class="primary" disabled={isDisabled}>
          Send
        </button>
      </div>
    </form>
  );
}

export function Chat(props: ChatProps): VNode {
  const { name, schema, messages, isDisabled, onSend } = props;
  const takesWords = schema.type === "string" || wordsField(asSchema(schema)) !== undefined;
  return (
    <>
      <Conversation messages={messages} linkOf={(run) => linkWith({ run })} />
      <div class="foot">
        {takesWords ? (
          <Composer {...props} />
        ) : (
          <SchemaForm
            name={name}
            label="Input"
            schema={schema}
            submit="Send"
            isDisabled={isDisabled}
            onSubmit={onSend}
          />
        )}
      </div>
    </>
  );
}
