import "./print.css";

/** From an empty frame, whose policy allows the sheets' stylesheet and whose address is safe in a printer's footer. */
export async function printPage(sheet: string): Promise<void> {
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
