import { createApp, createHandler } from "@ain/server";
import { standIn, standInPrice } from "./stand-in.js";
import support from "./support.flow";
import * as tools from "./tools.js";
import { monthlyCaps, signedIn } from "./users.js";

const { MODEL, STORE } = process.env;

const app = createApp({
  flows: { support },
  store: STORE,
  effects: { ...tools },
  models: { assistant: MODEL ?? standIn },
  prices: MODEL ? {} : { assistant: standInPrice },
  realEffects: true,
});

for (const [tenant, usd] of Object.entries(monthlyCaps)) await app.setLimit(tenant, { usd, per: "month" });

export default createHandler(app, {
  authorize(request) {
    const user = signedIn(request);
    if (!user) return undefined;
    const caller = { owner: user.id, account: user.tenant, tags: { tenant: user.tenant } };
    // A customer confirms their own cancellations. Refunds are for the managers of their tenant.
    return user.isManager
      ? { ...caller, can: ["answer:refund", "spent"], scope: "tags" }
      : { ...caller, can: ["answer:cancel"] };
  },
  chat: {
    flow: "support",
    version: 7,
    input: ({ text, files }, who) => ({ customer: who.owner, text, files }),
  },
});
