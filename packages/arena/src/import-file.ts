import * as modules from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

let hasHooks = false;

/** Node 22.15 brought hooks that run on the importing thread. The older kind, which Node 20 has, is being retired. */
async function addHooks(): Promise<void> {
  // The build puts the hooks beside whatever imports this file.
  const hooks = new URL("./import-hooks.js", import.meta.url).href;
  const { registerHooks } = modules as { registerHooks?: (hooks: unknown) => void };
  if (registerHooks === undefined) modules.register(hooks);
  else registerHooks(await import(hooks));
  process.setSourceMapsEnabled(true);
}

/**
 * Imports a user's module, in JavaScript or TypeScript. It can import `sweeplab` without having installed it, and its
 * stack traces name its own lines. This changes how the whole thread imports, so call it on one that serves the module.
 */
export async function importFile(path: string): Promise<Record<string, unknown>> {
  if (!hasHooks) {
    hasHooks = true;
    await addHooks();
  }
  const module = await import(pathToFileURL(resolve(path)).href);
  // A module that was compiled to CommonJS has this mark, and Node puts all its exports under `default`.
  return module.default?.__esModule ? module.default : module;
}
