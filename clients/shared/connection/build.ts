// Asking the laptop for this page again shows whether it is in reach, and whether it has been upgraded.

const ASSET = /\/assets\/[^"]+/g;
const PATIENCE_MS = 3000;

/** Their names are hashes of their content. It is read before any twist adds its own. */
const ownAssets = document.head.innerHTML.match(ASSET)?.join();

/** The build that the laptop serves, or nothing if it does not answer. */
export async function compareBuild(): Promise<"same" | "other" | undefined> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(location.pathname, { signal: giveUp.signal });
    const assets = (await response.text()).match(ASSET)?.join();
    if (assets) return assets === ownAssets ? "same" : "other";
  } catch {
    return undefined;
  }
}
