import type { PortSpec } from "./spec.js";
import type { Type } from "./types.js";

/** What a model or a person is asked for when there are several ports to pick from. */
export function portsType(ports: readonly PortSpec[]): Type {
  return {
    union: ports.map(({ name, type, description }) => ({
      fields: [
        { name: "port", type: { literal: name }, ...(description !== undefined && { description }) },
        { name: "value", type },
      ],
    })),
  };
}
