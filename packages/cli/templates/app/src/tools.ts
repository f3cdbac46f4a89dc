import { z } from "zod";
import type { Handlers } from "./support.flow";

const totals = new Map([["A-1", 35]]);

const orderInput = z.object({ id: z.string().describe("The order's number, such as A-1") });
const refundInput = orderInput.extend({ amount: z.number().positive().describe("In dollars") });

/** The model is shown each schema, and its calls are validated by it. An AI SDK `tool(...)` serves as well. */
export const tools = {
  order: {
    description: "Finds an order's total.",
    inputSchema: orderInput,
    execute: ({ id }: z.infer<typeof orderInput>) => ({ total: totals.get(id) ?? null }),
  },
  refund: {
    description: "Pays money back.",
    inputSchema: refundInput,
    // `key` is the same on every attempt: give it to the payment service as the idempotency key.
    execute: ({ id, amount }: z.infer<typeof refundInput>, { key }) => ({ id, amount, receipt: key }),
  },
} satisfies Handlers;
