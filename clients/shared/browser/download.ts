const KEEP_MS = 60_000;

/** Hands a file to the browser. A token travels only in a header, so a download cannot be a plain link. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
