import type { ResolvedProgram } from "@ain/check/resolve";
import { type JsonSchema, type Type, typeSchema, type Validator } from "@ain/spec/model";

/** A spec's types, as the engine needs them. */
export class Types {
  private readonly schemas = new Map<string, JsonSchema>();

  constructor(
    private readonly program: ResolvedProgram,
    readonly validator: (type: Type) => Validator,
  ) {}

  /** Undefined where any value will do. */
  check(type: Type | undefined): Validator | undefined {
    return type === undefined || type === "any" ? undefined : this.validator(type);
  }

  schema(type: Type): JsonSchema {
    const key = JSON.stringify(type);
    const schema = this.schemas.get(key) ?? typeSchema(type, this.program.spec);
    this.schemas.set(key, schema);
    return schema;
  }

  /** The type behind any names. */
  resolve(type: Type): Type {
    const named = typeof type === "string" ? this.program.types.get(type) : undefined;
    return named === undefined ? type : this.resolve(named);
  }

  /** How a handler should read a body that is to be of this type. */
  bodyFormat(type: Type | undefined): "body" | "text" | undefined {
    return type === undefined ? undefined : this.resolve(type) === "string" ? "text" : "body";
  }
}
