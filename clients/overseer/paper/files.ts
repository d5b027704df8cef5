// The console's token travels only in a header, so files are fetched first and then handed to the browser.
import type { Link } from "../../shared/link";

const KEEP_MS = 60_000;

export async function save(link: Link, path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await link.fetch(path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Prints from an empty frame whose own policy allows the sheets' stylesheet. Its address is all a printer's footer shows. */
export async function print(link: Link, path: string): Promise<void> {
  const sheet = await (await link.fetch(path)).text();
  document.querySelector(".paper-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    src: "/paper/frame",
    className: "paper-frame",
    title: "The page being printed",
  });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const page = frame.contentWindow as Window;
  page.document.documentElement.innerHTML = sheet;
  const fonts = ["700 1em Orbitron", "400 1em Atkinson", "700 1em Atkinson"];
  await Promise.all(fonts.map((font) => page.document.fonts.load(font)));
  page.print();
}
