// Node's module hooks for a user's code: see import-file.ts. Each hook ends in its call of the next, and waits for
// nothing, so it serves as an asynchronous hook and as a synchronous one.
import { readFileSync } from "node:fs";
import { createRequire, type LoadHook, type ResolveHook } from "node:module";
import { dirname, join, relative, resolve as resolvePath } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TransformFailure } from "esbuild";
import { createPathsMatcher, getTsconfig, type TsConfigResult } from "get-tsconfig";
import { isFile } from "./players/is-file.js";

const TYPESCRIPT = /\.m?ts$/i;

/** The library's entry points, which the build puts beside this file. */
const OUR_LIBRARY: ReadonlyMap<string, string> = new Map([
  ["sweeplab", new URL("./index.js", import.meta.url).href],
  ["sweeplab/engine", new URL("./engine.js", import.meta.url).href],
]);

const tsconfigCache: Map<string, unknown> = new Map();

function tsconfigOf(path: string): TsConfigResult | null {
  return getTsconfig(dirname(path), "tsconfig.json", tsconfigCache);
}

function pathOf(url = ""): string {
  return url.startsWith("file:") ? fileURLToPath(url) : "";
}

/** Node's own resolver cannot be asked, since it would call these hooks again. */
function isInstalledAbove(path: string): boolean {
  const folder = dirname(path);
  return (
    folder !== path &&
    (isFile(join(folder, "node_modules/sweeplab/package.json")) || isInstalledAbove(folder))
  );
}

/** The file that TypeScript means by an import: `./a.js` and `./a` may be `a.ts`, and tsconfig.json may have `paths`. */
function fileMeant(specifier: string, importer: string): string | undefined {
  const tsconfig = tsconfigOf(importer);
  const paths = specifier.startsWith(".")
    ? [resolvePath(dirname(importer), specifier)]
    : ((tsconfig && createPathsMatcher(tsconfig)?.(specifier)) ?? []);
  return paths
    .flatMap((path) => [
      path.replace(/\.(m?)js$/, ".$1ts"),
      path,
      `${path}.ts`,
      `${path}.js`,
      join(path, "index.ts"),
    ])
    .find((path) => !path.endsWith(".d.ts") && isFile(path));
}

/** esbuild is loaded only here, so a JavaScript module does not wait for it. */
function compile(path: string): string {
  const { transformSync }: typeof import("esbuild") = createRequire(import.meta.url)("esbuild");
  try {
    return transformSync(readFileSync(path), {
      loader: "ts",
      format: "esm",
      target: `node${process.versions.node}`,
      tsconfigRaw: JSON.stringify(tsconfigOf(path)?.config ?? {}),
      sourcefile: pathToFileURL(path).href,
      sourcemap: "inline",
    }).code;
  } catch (thrown) {
    const [{ location, text } = { location: null, text: "" }] = (thrown as TransformFailure).errors ?? [];
    if (location === null) throw thrown;
    throw new SyntaxError(`${relative(".", path)}:${location.line}:${location.column + 1}: ${text}`);
  }
}

export const resolve: ResolveHook = (specifier, context, next) => {
  const importer = pathOf(context.parentURL);
  // A project that has installed its own version of the library gets that one.
  const ours = OUR_LIBRARY.get(specifier);
  if (ours !== undefined && !isInstalledAbove(importer)) return { url: ours, shortCircuit: true };
  const file = TYPESCRIPT.test(importer) && fileMeant(specifier, importer);
  if (!file) return next(specifier, context);
  const url = pathToFileURL(file).href;
  // TypeScript lets JSON be imported with no `with { type: "json" }`, which Node alone would refuse.
  if (file.endsWith(".json")) return { url, importAttributes: { type: "json" }, shortCircuit: true };
  return next(url, context);
};

export const load: LoadHook = (url, context, next) => {
  const path = pathOf(url);
  if (!TYPESCRIPT.test(path)) return next(url, context);
  return { format: "module", source: compile(path), shortCircuit: true };
};
