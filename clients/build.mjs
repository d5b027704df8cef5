// Bundles every screen (*/main.tsx) and every twist's script (twists/*/index.tsx) into dist/.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { renderGuide } from "./guide/render.mjs";

process.chdir(import.meta.dirname);

const entriesIn = (folder, file) =>
  readdirSync(folder)
    .map((name) => [name, `${folder === "." ? "" : `${folder}/`}${name}/${file}`])
    .filter(([, path]) => existsSync(path));

const screens = entriesIn(".", "main.tsx");
const twists = entriesIn("twists", "index.tsx");

rmSync("dist", { recursive: true, force: true });
const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  target: ["safari15", "chrome90"],
  legalComments: "none",
  logLevel: "warning",
};
const entryPoints = [...screens, ...twists].map(([, path]) => path);
const pages = {
  ...common,
  entryPoints,
  outdir: "dist/assets",
  // A name would give a twist away, and let a curious child fetch it early.
  entryNames: "[hash]",
  chunkNames: "[hash]",
  assetNames: "[hash]",
  format: "esm",
  metafile: true,
};

// Code is split by which entries import it. If all of them import the tablet's, that is one file and not thirty,
// and packs to two thirds of the size.
const TABLET = ["team/TeamScreen.tsx", "shared/connection/Connected.tsx"];
/** Fetched after the first paint, which makes it an entry too. */
const TABLET_ART = "team/Homeland.tsx";
const tabletInOneFile = {
  name: "tablet-in-one-file",
  setup({ onLoad }) {
    const entries = [...entryPoints, TABLET_ART].map((path) => resolve(path));
    const imports = TABLET.map((path) => `import ${JSON.stringify(resolve(path))};`).join("");
    onLoad({ filter: /\.tsx$/ }, ({ path }) =>
      entries.includes(path) ? { contents: imports + readFileSync(path, "utf8"), loader: "tsx" } : undefined,
    );
  },
};
const { metafile } = await build({
  ...pages,
  splitting: true,
  loader: { ".css": "empty" },
  plugins: [tabletInOneFile],
});

// Styles are built apart, so that no other screen is given the tablet's.
const styles = await build({ ...pages, loader: { ".woff2": "file" }, write: false });
for (const { path, contents } of styles.outputFiles) if (!path.endsWith(".js")) writeFileSync(path, contents);

// The exported story is one file, so it inlines these two.
const story = await build({
  ...common,
  metafile: true,
  entryPoints: { story: "shared/story/standalone.tsx" },
  outdir: "dist/story",
  loader: { ".woff2": "dataurl" },
});

const address = (path) => `/assets/${basename(path)}`;

function chunksOf(path, found = new Set()) {
  for (const { path: chunk, kind } of metafile.outputs[path].imports) {
    if (kind === "import-statement" && !found.has(chunk)) chunksOf(chunk, found.add(chunk));
  }
  return found;
}

const outputOf = (entry, { outputs } = metafile) =>
  Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry);

function bundleOf(entry) {
  const [[path], [, { cssBundle }]] = [outputOf(entry), outputOf(entry, styles.metafile)];
  return {
    script: address(path),
    style: cssBundle ? address(cssBundle) : "",
    chunks: [...chunksOf(path)].map(address),
  };
}

const page = readFileSync("shared/page.html", "utf8");
for (const [name, entry] of screens) {
  const { script, style, chunks } = bundleOf(entry);
  const tags = [
    `<link rel="stylesheet" href="${style}">`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">`),
    `<script type="module" src="${script}"></script>`,
  ];
  writeFileSync(`dist/${name}.html`, page.replace("<!-- bundle -->", tags.join("")));
}

const scripts = twists.map(([name, entry]) => {
  const { script, style } = bundleOf(entry);
  return [name, { script, style }];
});
writeFileSync("dist/twists.json", JSON.stringify(Object.fromEntries(scripts)));

// The server sends each script the translations that its sources use.
function sourcesOf(path, found = new Set()) {
  for (const { path: chunk } of metafile.outputs[path].imports) {
    if (chunk.endsWith(".js") && !found.has(chunk)) sourcesOf(chunk, found.add(chunk));
  }
  return [path, ...found].flatMap((chunk) => Object.keys(metafile.outputs[chunk].inputs));
}
const filesOf = (entry) => sourcesOf(outputOf(entry)[0]);
const onEveryScreen = new Set(filesOf(TABLET_ART));
const sources = screens
  .map(([name, entry]) => [name, filesOf(entry)])
  .concat(twists.map(([name, entry]) => [`twists/${name}`, filesOf(entry).filter((file) => !onEveryScreen.has(file))]))
  .concat([["story", Object.keys(story.metafile.inputs)]])
  .map(([name, files]) => [name, files.map((file) => `clients/${file}`)]);
writeFileSync("dist/sources.json", JSON.stringify(Object.fromEntries(sources)));

for (const name of readdirSync("dist/assets").filter((name) => /\.(js|css)$/.test(name))) {
  writeFileSync(`dist/assets/${name}.gz`, gzipSync(readFileSync(`dist/assets/${name}`), { level: 9 }));
}

renderGuide();

mkdirSync("dist/licences");
const bundled = Object.keys(styles.metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
for (const name of new Set(bundled.filter(Boolean))) {
  copyFileSync(`node_modules/${name}/LICENSE`, `dist/licences/${name.replace("@", "").replace("/", "-")}.txt`);
}

// The printed pages embed this.
await build({ ...common, entryPoints: ["shared/art/fonts.css"], outdir: "dist", loader: { ".woff2": "dataurl" } });
