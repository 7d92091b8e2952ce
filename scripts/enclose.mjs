const holdsSolvers = ({ moduleIds = [] }) => moduleIds.some((id) => /inference.src.reasoner\.ts$/.test(id));

/**
 * A bundler's plugin that puts the solvers' chunk inside a function. At the top of a module, V8 assumes that any
 * function or class may be replaced, and checks it at each use. Inside a function it sees that none is, which makes
 * the solvers about a fifteenth faster.
 */
export const enclose = {
  name: "enclose",
  renderChunk(code, chunk) {
    if (!holdsSolvers(chunk)) return null;
    const { body } = this.parse(code);
    const textOf = (nodes) => nodes.map(({ start, end }) => code.slice(start, end)).join("\n");
    const imports = body.filter(({ type }) => type === "ImportDeclaration");
    const exports = body.filter(({ type }) => type === "ExportNamedDeclaration");
    const rest = body.filter((node) => !imports.includes(node) && !exports.includes(node));
    const names = [
      ...new Set(exports.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name))),
    ];
    return [
      textOf(imports),
      `const { ${names} } = (() => {\n${textOf(rest)}\nreturn { ${names} };\n})();`,
      textOf(exports),
    ].join("\n");
  },
  /** If the reasoner's file moved, the bundle would still work, and only a benchmark would show what it had lost. */
  generateBundle(_options, files) {
    if (!Object.values(files).some(holdsSolvers))
      this.error("No chunk holds inference/src/reasoner.ts, so there is nothing to enclose.");
  },
};
