/** What the studio is opened on: the flows of a folder, or an app's module. */
import { basename } from "node:path";
import { type App, type AppOptions, createApp } from "@ain/server";
import { appIn, Operator, optionsOf } from "@ain/server/operator";
import { ainError } from "@ain/spec/model";
import { Flows } from "./flows.js";

export interface AppModule {
  readonly path: string;
  readonly exports: Readonly<Record<string, unknown>>;
}

export type Settings = Pick<AppOptions, "store" | "realEffects" | "allow" | "models" | "prices" | "onError">;

export interface Project {
  readonly app: App;
  readonly operator: Operator;
  readonly flows: Flows;
}

async function projectOf(app: App): Promise<Project> {
  try {
    const operator = await Operator.of(app);
    return { app, operator, flows: new Flows(operator, optionsOf(app)) };
  } catch (error) {
    await app.close();
    throw error;
  }
}

/** It has no flows until some are deployed. */
export function emptyProject(settings: Settings & Partial<AppOptions>): Promise<Project> {
  return projectOf(
    createApp({ ...settings, flows: {}, mock: !settings.realEffects } as never) as unknown as App,
  );
}

export async function moduleProject({ path, exports }: AppModule, settings: Settings): Promise<Project> {
  const app = Object.values(exports).map(appIn).find(Boolean);
  if (!app) {
    throw ainError("invalid_argument", `${path} exports no app`, {
      fix: "Export what `createApp` or `createHandler` gives.",
    });
  }
  const { flows, kinds, baseDir, allow, models, prices, env } = optionsOf(app);
  if (settings.realEffects) {
    const project = await projectOf(app);
    for (const [name, spec] of Object.entries(flows)) await project.flows.show(name, spec);
    return project;
  }
  // The app's handlers, hooks and store are real, so its flows run in another. Their names keep their runs apart.
  await app.close();
  const project = await emptyProject({
    ...{ ...settings, kinds, env },
    allow: { module: allow?.module || settings.allow?.module },
    models: { ...models, ...settings.models },
    prices: { ...prices, ...settings.prices },
  });
  for (const [flow, spec] of Object.entries(flows)) {
    const name = `${basename(path)}#${flow}`;
    await project.flows.deploy(name, spec, baseDir);
    await project.flows.show(name, spec);
  }
  return project;
}
