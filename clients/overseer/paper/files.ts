// The console's token travels only in a header, so files are fetched first and then handed to the browser.
import { download } from "../../shared/browser/download";
import type { Link } from "../../shared/connection/link";

export async function save(link: Link, path: string, name: string): Promise<void> {
  download(await (await link.fetch(path)).blob(), name);
}

/** From an empty frame, whose policy allows the sheets' stylesheet and whose address is safe in a printer's footer. */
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
