// Bundles every screen (*/main.tsx) and every twist's script (twists/*/index.tsx) into dist/.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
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
const { metafile } = await build({
  ...common,
  entryPoints: [...screens, ...twists].map(([, path]) => path),
  outdir: "dist/assets",
  // A name would give a twist away, and let a curious child fetch it early.
  entryNames: "[hash]",
  chunkNames: "[hash]",
  assetNames: "[hash]",
  splitting: true,
  format: "esm",
  metafile: true,
  loader: { ".woff2": "file" },
});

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

const outputOf = (entry) => Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry);

function bundleOf(entry) {
  const [path, output] = outputOf(entry);
  return {
    script: address(path),
    style: output.cssBundle ? address(output.cssBundle) : "",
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
const sources = [...screens, ...twists.map(([name, entry]) => [`twists/${name}`, entry])]
  .map(([name, entry]) => [name, sourcesOf(outputOf(entry)[0])])
  .concat([["story", Object.keys(story.metafile.inputs)]])
  .map(([name, files]) => [name, files.map((file) => `clients/${file}`)]);
writeFileSync("dist/sources.json", JSON.stringify(Object.fromEntries(sources)));

for (const path of Object.keys(metafile.outputs).filter((path) => /\.(js|css)$/.test(path))) {
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}

renderGuide();

mkdirSync("dist/licences");
const bundled = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
for (const name of new Set(bundled.filter(Boolean))) {
  copyFileSync(`node_modules/${name}/LICENSE`, `dist/licences/${name.replace("@", "").replace("/", "-")}.txt`);
}

// The printed pages embed this.
await build({ ...common, entryPoints: ["shared/art/fonts.css"], outdir: "dist", loader: { ".woff2": "dataurl" } });
