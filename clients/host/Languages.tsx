// Set-up's language, which is also that of any game started from it.
import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { download } from "../shared/browser/download";
import { useLink, useRequest } from "../shared/connection/seat";
import { language, tr } from "../shared/words";
import { Action, Delete, OpenFile } from "./controls";

type Opened = { code: string; translated: number; broken: string[]; entries: number };

/** A host's own file may give any code. */
export function isLocale(code: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(code).length > 0;
  } catch {
    return false;
  }
}

/** In that language itself. */
export const nameOf = (code: string): string =>
  (isLocale(code) && new Intl.DisplayNames([code], { type: "language" }).of(code)) || code;

/** Even in the same language, since its file may have changed. */
function reloadIn(code: string): void {
  const address = new URL(location.href);
  address.searchParams.set("language", code);
  history.replaceState(null, "", address);
  location.reload();
}

export function Languages() {
  const link = useLink();
  const [unfolded, setUnfolded] = useState(false);
  const [opened, setOpened] = useState<Opened>();
  const offers = useRequest("languages", {}, opened) ?? [];
  const save = async (code: string, name: string) =>
    download(await (await link.fetch(`/languages/file?code=${code}`)).blob(), name);
  return (
    <section class="stack" aria-label={tr("Language")}>
      <div class="row wrap languages">
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3a9 9 0 1 0 .01 0ZM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" />
        </svg>
        <div class="row wrap one-of">
          {offers.map(({ code }) => (
            <Button key={code} lang={code} aria-pressed={code === language} onClick={() => reloadIn(code)}>
              <bdi>{nameOf(code)}</bdi>
            </Button>
          ))}
        </div>
        <p class="muted grow">{tr("The language of this page, and of the game that you start.")}</p>
        <Button look="quiet" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {tr("Add a language")}
        </Button>
      </div>
      {unfolded && (
        <div class="panel stack">
          <p>
            {tr(
              "Download a file, translate it in the free program Poedit, and open it here. The file spoils the plot.",
            )}
          </p>
          <div class="row wrap">
            <Action run={() => save("", "space-quest.pot")}>{tr("Download the English, to translate")}</Action>
            {language !== "en" && (
              <Action run={() => save(language, `${language}.po`)}>
                {tr("Download this translation, to improve")}
              </Action>
            )}
            <OpenFile
              path="/languages"
              label={tr("Open a .po file")}
              onOpened={(reply) => setOpened(JSON.parse(reply))}
            />
          </div>
          {opened && (
            <div class="row wrap" role="status">
              <p>
                {tr(
                  "{language}: {count} of {entries} entries is translated.",
                  "{language}: {count} of {entries} entries are translated.",
                  { language: nameOf(opened.code), count: opened.translated, entries: opened.entries },
                )}
              </p>
              <Button onClick={() => reloadIn(opened.code)}>{tr("Use this language")}</Button>
            </div>
          )}
          {!!opened?.broken.length && (
            <details>
              <summary class="warn">
                {tr("{count} is broken, and stays in English.", "{count} are broken, and stay in English.", {
                  meaning: "entries",
                  count: opened.broken.length,
                })}
              </summary>
              <ul lang="en" dir="ltr">
                {opened.broken.map((english, at) => (
                  <li key={at}>{english}</li>
                ))}
              </ul>
            </details>
          )}
          {offers
            .filter(({ own }) => own)
            .map(({ code }) => (
              <div key={code} class="row wrap">
                <span>{tr("Your own file for {language}", { language: nameOf(code) })}</span>
                <Delete
                  warning={tr(
                    "The file is deleted. Games in this language fall back on the words that come with Space Quest.",
                  )}
                  run={() => link.request("remove_language", { code }).then(() => reloadIn(language))}
                />
              </div>
            ))}
        </div>
      )}
    </section>
  );
}
