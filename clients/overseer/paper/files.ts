// The console's token travels only in a header, so files are fetched first and then handed to the browser.
import { download } from "../../shared/browser/download";
import { printPage } from "../../shared/browser/print";
import type { Link } from "../../shared/connection/link";

export async function save(link: Link, path: string, name: string): Promise<void> {
  download(await (await link.fetch(path)).blob(), name);
}

export async function print(link: Link, path: string): Promise<void> {
  await printPage(await (await link.fetch(path)).text());
}
