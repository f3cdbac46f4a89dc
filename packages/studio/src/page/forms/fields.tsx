/** The controls for a value of any type. */
import { fieldOf, type Json, type JsonObject } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { fitted, hasFields, optionFor, optionsOf, resolved, type Schema } from "./schema.js";

interface FieldProps {
  readonly label: string;
  readonly schema: Schema;
  readonly root: Schema;
  /** It has been `fitted` to the schema. */
  readonly value: Json;
  readonly onChange: (value: Json) => void;
  /** Takes an optional field or a list's item away. */
  readonly onRemove?: (() => void) | undefined;
}

type ControlProps = FieldProps & { readonly id: string };

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Keeps half-written text, such as `1.` or `{"a"`, until the value is changed from outside. */
function useText(value: Json): [string, (text: string, value: Json) => void] {
  const [typed, setTyped] = useState<{ text: string; of: string }>();
  const json = JSON.stringify(value, null, 2);
  return [
    typed?.of === json ? typed.text : json,
    (text, value) => setTyped({ text, of: JSON.stringify(value, null, 2) }),
  ];
}

function JsonControl({ id, value, onChange }: ControlProps): VNode {
  const [text, setText] = useText(value);
  return (
    <textarea
      id={id}
      class="json"
      spellcheck={false}
      value={text}
      ref={(box) =>
        box?.setCustomValidity(
          parsed(text) === undefined ? 'Write JSON, such as "text", 12 or { "a": 1 }.' : "",
        )
      }
      onInput={({ currentTarget }) => {
        const read = parsed(currentTarget.value);
        setText(currentTarget.value, read === undefined ? value : read);
        if (read !== undefined) onChange(read);
      }}
    />
  );
}

function NumberControl({ id, schema, value, onChange }: ControlProps): VNode {
  const [text, setText] = useText(value);
  return (
    <input
      {...{ id, min: schema.minimum, max: schema.maximum, step: schema.type === "integer" ? 1 : "any" }}
      type="number"
      required
      value={text}
      onInput={({ currentTarget }) => {
        const read = Number.isFinite(currentTarget.valueAsNumber) ? currentTarget.valueAsNumber : value;
        setText(currentTarget.value, read);
        onChange(read);
      }}
    />
  );
}

function Control(props: ControlProps): VNode {
  const { id, schema, value, onChange } = props;
  if (schema.type === "number" || schema.type === "integer") return <NumberControl {...props} />;
  if (schema.type === "boolean")
    return <input id={id} type="checkbox" checked={value === true} onChange={() => onChange(!value)} />;
  if (schema.type !== "string") return <JsonControl {...props} />;
  return (
    <textarea
      id={id}
      rows={1}
      dir="auto"
      value={String(value)}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

function Labelled({
  id,
  label,
  schema,
  onRemove,
  children,
}: Omit<ControlProps, "id"> & { id?: string; children: ComponentChildren }): VNode {
  const Group = id ? "div" : "fieldset";
  return (
    <Group class="entry" aria-label={id ? undefined : label}>
      <div class="entry-name">
        {id ? <label for={id}>{label}</label> : <span>{label}</span>}
        {onRemove && (
          <button type="button" class="more" aria-label={`Remove ${label}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      {schema.description && <p class="muted">{schema.description}</p>}
      {children}
    </Group>
  );
}

function Members({ schema, root, value, onChange }: FieldProps): VNode {
  const record = value as JsonObject;
  const members = Object.entries(schema.properties ?? {}).map(([name, field]) => {
    const set = (item: Json): void => onChange({ ...record, [name]: item });
    const remove = (): void =>
      onChange(Object.fromEntries(Object.entries(record).filter(([key]) => key !== name)));
    const item = fieldOf(record, name);
    if (item === undefined) {
      return (
        <button key={name} type="button" class="more" onClick={() => set(fitted(undefined, field, root))}>
          Add {name}
        </button>
      );
    }
    const onRemove = schema.required?.includes(name) ? undefined : remove;
    return (
      <Field
        key={name}
        label={name}
        schema={field}
        root={root}
        value={item}
        onChange={set}
        onRemove={onRemove}
      />
    );
  });
  return <>{members}</>;
}

function Items({ label, schema, root, value, onChange }: FieldProps): VNode {
  const items = value as readonly Json[];
  const { items: each = {}, minItems = 0, maxItems = Infinity } = schema;
  return (
    <>
      {items.map((item, index) => (
        <Field
          key={index}
          {...{ label: `${label} ${index + 1}`, schema: each, root, value: item }}
          onChange={(changed) => onChange(items.with(index, changed))}
          onRemove={items.length > minItems ? () => onChange(items.toSpliced(index, 1)) : undefined}
        />
      ))}
      {items.length < maxItems && (
        <button
          type="button"
          class="more"
          onClick={() => onChange([...items, fitted(undefined, each, root)])}
        >
          Add to {label}
        </button>
      )}
    </>
  );
}

function nameOf(option: Schema, root: Schema): string {
  if (option.const !== undefined) return String(option.const);
  const fields = Object.entries(option.properties ?? {}).map(
    ([name, field]) => resolved(field, root).const ?? name,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : (option.type ?? "any");
}

const isFixed = (schema: Schema): boolean => schema.const !== undefined || schema.type === "null";

function Choice(props: ControlProps): VNode {
  const { id, label, schema, root, value, onChange } = props;
  const options = optionsOf(schema, root);
  const index = Math.max(0, optionFor(value, options, root));
  const chosen = options[index] ?? {};
  return (
    <>
      <select
        id={id}
        value={index}
        onChange={({ currentTarget }) =>
          onChange(fitted(undefined, options[currentTarget.selectedIndex] ?? {}, root))
        }
      >
        {options.map((option, each) => (
          <option key={each} value={each}>
            {nameOf(option, root)}
          </option>
        ))}
      </select>
      {!isFixed(chosen) && <Field {...props} label={`${label} value`} schema={chosen} onRemove={undefined} />}
    </>
  );
}

export function Field(given: FieldProps & { readonly isRoot?: boolean }): VNode | null {
  const id = useId();
  const { isRoot, ...rest } = given;
  const props = { ...rest, schema: resolved(given.schema, given.root) };
  const { schema, value, onRemove } = props;
  if (schema.anyOf)
    return (
      <Labelled {...props} id={id}>
        <Choice {...props} id={id} />
      </Labelled>
    );
  if (isFixed(schema) || (value === null && schema.type))
    return onRemove ? (
      <Labelled {...props}>
        <code>{JSON.stringify(value)}</code>
      </Labelled>
    ) : null;
  if (hasFields(schema) && isRoot) return <Members {...props} />;
  if (hasFields(schema))
    return (
      <Labelled {...props}>
        <Members {...props} />
      </Labelled>
    );
  if (schema.type === "array")
    return (
      <Labelled {...props}>
        <Items {...props} />
      </Labelled>
    );
  return (
    <Labelled {...props} id={id}>
      <Control {...props} id={id} />
    </Labelled>
  );
}
