import "./print.css";
import { tr } from "../words";

/** From an empty frame, whose policy allows the sheets' stylesheet and whose address is safe in a printer's footer. */
export async function printPage(sheet: string): Promise<void> {
  document.querySelector(".paper-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    src: "/paper/frame",
    className: "paper-frame",
    title: tr("The page being printed"),
  });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const page = frame.contentWindow as Window;
  page.document.documentElement.innerHTML = sheet;
  await Promise.all([...page.document.fonts].map((font) => font.load()));
  page.print();
}
