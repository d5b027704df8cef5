import type { Link } from "../shared/connection/link";

/** The next game has its own token, and the page reloads when its address changes. */
export const goToNextGame = (link: Link): Promise<void> =>
  link.request("solo_next_game", {}).then((token) => location.replace(`#${token}`), link.notify);
