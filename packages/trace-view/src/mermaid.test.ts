// @vitest-environment happy-dom
import { readdirSync } from "node:fs";
import mermaid from "mermaid";
import { describe, expect, it } from "vitest";
import { hostileChain, hostileLabels } from "../test/hostile.js";
import { examples, specOfExample } from "../test/runs.js";
import { toMermaid } from "./mermaid.js";

const flowchart = { diagramType: expect.stringContaining("flowchart") };

describe("Mermaid's parser", () => {
  it.each(readdirSync(examples).filter((file) => file.endsWith(".flow")))("accepts %s", async (file) => {
    expect(await mermaid.parse(toMermaid(specOfExample(file)))).toMatchObject(flowchart);
  });

  it("accepts its keywords and other scripts as names, and any text in a label", async () => {
    await expect(mermaid.parse("flowchart LR\n  a --> end\n")).rejects.toThrow();
    expect(await mermaid.parse(toMermaid(hostileChain))).toMatchObject(flowchart);
    expect(await mermaid.parse(toMermaid(hostileLabels))).toMatchObject(flowchart);
  });
});

describe("toMermaid", () => {
  it("draws ports, limits and the way out of a loop", () => {
    expect(toMermaid(specOfExample("revise.flow"))).toMatchInlineSnapshot(`
      "flowchart LR
        n0(["in"])
        n1["writer<br>llm · mock-fast"]
        n2["editor<br>llm · mock-fast"]
        n3["publish<br>emit"]
        n4(["out"])
        n0 --> n1
        n1 --> n2
        n2 -->|"revise max 3"| n1
        n2 -.->|"after 3"| n3
        n2 -->|"ready"| n3
        n3 --> n4
      "
    `);
  });

  it("nests scopes, and draws a called flow once", () => {
    expect(toMermaid(specOfExample("deep-research.flow"))).toMatchInlineSnapshot(`
      "flowchart LR
        n0(["in"])
        n1["plan<br>llm · mock-strong"]
        subgraph n2["findings · map"]
          subgraph n3["supervise"]
            subgraph n4["timeout"]
              n5[["Investigate"]]
            end
          end
        end
        n7["report<br>llm · mock-strong"]
        n8(["out"])
        n0 --> n1
        n1 --> n2
        n2 --> n7
        n7 --> n8
        subgraph n6["flow Investigate"]
          n9(["in"])
          n10["find<br>search"]
          n11["read<br>llm · mock-fast"]
          n12(["out"])
          n9 --> n10
          n10 --> n11
          n11 --> n12
        end
        n5 -.-|"calls"| n6
      "
    `);
  });
});
