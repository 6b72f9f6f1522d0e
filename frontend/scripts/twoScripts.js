// A page on a disk may load no module. So a site's chunks are CommonJS, and are joined into two classic scripts that
// share their modules: the entry, with all that it needs at once, and one that is run before any `import()`.

const LOADER = `const chunks = (self.taledeckChunks = {}), loaded = {};
const require = (name) => (loaded[name] || chunks[name](require, (loaded[name] = {})), loaded[name]);`;

const defined = ({ fileName, code }) =>
  `taledeckChunks["./${fileName}"] = (require, exports) => {${code}\n};`;

/** A Vite plugin. The second script is `NAME.js`, and begins with `banner`. */
export const twoScripts = (name, banner) => ({
  name: "two-scripts",
  outputOptions: (options) => ({
    ...options,
    dynamicImportInCjs: false,
    chunkFileNames: "chunk-[name].js",
  }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
      const entry = chunks.find(({ isEntry }) => isEntry);
      const first = new Set([entry]);
      for (const chunk of first) for (const file of chunk.imports) first.add(bundle[file]);
      const later = chunks.filter((chunk) => !first.has(chunk));
      this.emitFile({
        type: "asset",
        fileName: `${name}.js`,
        source: [banner, ...later.map(defined)].join("\n"),
      });
      entry.code = `{${LOADER}\n${[...first].map(defined).join("\n")}\nrequire("./${entry.fileName}");}`;
      for (const chunk of chunks) if (chunk !== entry) delete bundle[chunk.fileName];
    },
  },
});
