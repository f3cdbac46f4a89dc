import type { Json, JsonSchema } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction, useKept } from "../api/hooks.js";
import { Trouble } from "../marks.js";
import { Field } from "./fields.js";
import { asSchema, fitted, hasFields } from "./schema.js";

interface FormProps {
  /** The draft outlasts a reload under this name. */
  readonly name: string;
  /** Of the value, if that is not a record. */
  readonly label: string;
  readonly schema: JsonSchema;
  readonly submit: string;
  readonly isDisabled?: boolean;
  readonly onSubmit: (value: Json) => Promise<unknown>;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

function submitOnControlEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
}

/** A form made from a schema. It can be edited as JSON too, to paste a value whole. */
export function SchemaForm({
  name,
  label,
  schema,
  submit,
  isDisabled,
  onSubmit,
  children,
}: FormProps): VNode {
  const [draft, setDraft] = useKept<Json | undefined>(`draft ${name}`, undefined);
  const [asJson, setAsJson] = useState(false);
  const action = useAction();
  const root = asSchema(schema);
  const value = asJson && draft !== undefined ? draft : fitted(draft, root, root);
  return (
    <form
      class="form"
      onKeyDown={submitOnControlEnter}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isDisabled) void action.run(() => onSubmit(value));
      }}
    >
      <Field isRoot label={label} schema={asJson ? {} : root} root={root} value={value} onChange={setDraft} />
      <Trouble problem={action.problem} />
      <div class="buttons">
        <button type="submit" class="primary" title="Ctrl+Enter" disabled={isDisabled}>
          {submit}
        </button>
        {children}
        {(hasFields(root) || root.type === "array") && (
          <button type="button" class="more aside" onClick={() => setAsJson(!asJson)}>
            {asJson ? "Edit as a form" : "Edit as JSON"}
          </button>
        )}
      </div>
    </form>
  );
}
