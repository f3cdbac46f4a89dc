// Its cheapest form: one node, with no model class round the answer, and the saver's default durability.
import { AIMessage } from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { contend, replyTo } from "./threads.mjs";

await contend(async (url) => {
  const checkpointer = PostgresSaver.fromConnString(url);
  await checkpointer.setup();
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("bot", async ({ messages }) => ({ messages: [new AIMessage(replyTo(messages))] }))
    .addEdge(START, "bot")
    .compile({ checkpointer });
  return async (thread_id, content) => {
    const { messages } = await graph.invoke(
      { messages: [{ role: "user", content }] },
      { configurable: { thread_id } },
    );
    return messages.at(-1).content;
  };
});
