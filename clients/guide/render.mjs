// Turns every page directly in docs/ into a page of the host's guide, in dist/guide/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const FIRST = ["setting-up.md", "hosting.md"];

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type !== "image") return;
    copyFileSync(`../docs/${token.href}`, `dist/guide/${basename(token.href)}`);
    token.href = basename(token.href);
  },
  renderer: {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      // A link to the source or the internet would lead nowhere.
      return href.includes("/") ? words : `<a href="${href.replace(".md", "")}">${words}</a>`;
    },
  },
});

export function renderGuide() {
  mkdirSync("dist/guide");
  copyFileSync("guide/guide.css", "dist/guide/guide.css");
  const files = new Set([...FIRST, ...readdirSync("../docs").filter((file) => file.endsWith(".md"))]);
  const pages = [...files].map((file) => {
    const body = markdown.parse(readFileSync(`../docs/${file}`, "utf8"));
    return { name: basename(file, ".md"), title: body.match(/<h1.*?>(.*)<\/h1>/)[1], body };
  });
  for (const page of pages) {
    const links = pages.map(
      ({ name, title }) => `<a href="${name}" aria-current="${name === page.name && "page"}">${title}</a>`,
    );
    writeFileSync(
      `dist/guide/${page.name}.html`,
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>${page.title} · Space Quest</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><link rel="stylesheet" href="guide.css">
<nav aria-label="The host’s guide"><b>The host’s guide</b><small>Some pages spoil the plot.</small>${links.join("")}</nav>
<main>${page.body}</main></html>`,
    );
  }
}
