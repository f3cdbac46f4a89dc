import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/controls.js";
import { Sought } from "../parts/marked.js";
import { useShortcuts } from "../parts/use-shortcuts.js";
import type { Recording } from "../run/recording.js";
import { Banner } from "./banner.js";
import { EventList } from "./event-list.js";
import { FlowGraph } from "./graph.js";
import { Inspector } from "./inspector.js";
import { Outcome } from "./outcome.js";
import { type PanelProps, usePlayer } from "./player.js";
import { Spending } from "./spending.js";
import { Summary } from "./summary.js";
import { Transport } from "./transport.js";
import { Waterfall } from "./waterfall.js";

const tabs = ["Waterfall", "Spend", "Result"] as const;

function Analysis(props: PanelProps): VNode {
  const [tab, setTab] = useState<(typeof tabs)[number]>("Waterfall");
  const { finish } = props.recording;
  return (
    <section class="panel analysis">
      <header class="tabs" role="tablist">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </header>
      <div class="tab-panel" role="tabpanel" aria-label={tab}>
        {tab === "Waterfall" && <Waterfall {...props} />}
        {tab === "Spend" && <Spending {...props} />}
        {tab === "Result" && (
          <div class="sheet">
            {finish ? <Outcome finish={finish} /> : <p class="empty">The run has no result yet.</p>}
          </div>
        )}
      </div>
    </section>
  );
}

export function App({ recording }: { recording: Recording }): VNode {
  const player = usePlayer(recording);
  const root = useRef<HTMLElement>(null);
  const [scheme, setScheme] = useState<"light" | "dark">();
  const flipScheme = (): void => {
    const isDark = scheme ? scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    setScheme(isDark ? "light" : "dark");
  };
  const shortcuts = new Map<string, () => void>([
    [" ", player.toggle],
    ["ArrowLeft", () => player.step(-1)],
    ["ArrowRight", () => player.step(1)],
    ["Home", () => player.step(-Infinity)],
    ["End", () => player.step(Infinity)],
    ["e", player.nextError],
    ["t", flipScheme],
    ["/", () => root.current?.querySelector<HTMLElement>("[type=search]")?.focus()],
    ["Escape", () => root.current?.focus()],
  ]);
  useShortcuts(root, shortcuts);
  const props = { recording, player };
  return (
    <section
      class="ain-viewer"
      aria-label="Trace viewer"
      ref={root}
      tabIndex={-1}
      style={{ colorScheme: scheme }}
    >
      <div class="layout">
        <header class="top">
          <Summary recording={recording} />
          <IconButton icon="theme" label="Light or dark" shortcut="T" onClick={flipScheme} />
        </header>
        <Banner {...props} />
        <section class="panel stage">
          <FlowGraph {...props} />
          <Transport {...props} />
        </section>
        <Sought.Provider value={player.search?.pattern}>
          <EventList {...props} />
          <Analysis {...props} />
          <Inspector {...props} />
        </Sought.Provider>
        <footer class="keys">
          <kbd>Space</kbd> play <kbd>←</kbd>
          <kbd>→</kbd> step <kbd>E</kbd> next error <kbd>/</kbd> search <kbd>T</kbd> light or dark
        </footer>
      </div>
    </section>
  );
}
