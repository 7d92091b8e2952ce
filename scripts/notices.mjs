import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A package's licence and notice, and those of the code that it carries, which lie in a folder of licences. */
function noticesOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    /^(licenses[\\/])?(licen[cs]e|notice|copyrightnotice)(?!s$)[\w.-]*$/i.test(path),
  );
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.sort().map((path) => `--- ${path}\n\n${readFileSync(join(folder, path), "utf8")}`);
  return [`===== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** A bundler's plugin that writes the notices of every package with code in the bundle. */
export const notices = {
  name: "notices",
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
    const folders = modules.flatMap((id) => /.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
    const source = [...new Set(folders)].sort().map(noticesOf).join("\n\n");
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
  },
};
