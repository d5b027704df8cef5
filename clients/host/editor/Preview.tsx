import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useMeasured } from "../../shared/browser/hooks";
import { Link } from "../../shared/connection/link";
import { useLink } from "../../shared/connection/seat";
import type { Previewed } from "../../shared/wire";
import { language, tr } from "../../shared/words";
import { useSpoilers } from "../Spoilers";

interface FrameProps {
  screen: "projector" | "tablet";
  /** In CSS pixels, as the page is laid out before it is scaled to fit. */
  size: [number, number];
  previewed?: Previewed;
}

function Frame({ screen, size: [width, height], previewed }: FrameProps) {
  const { token } = useLink();
  const frame = useRef<HTMLIFrameElement>(null);
  const [scale, setScale] = useState(0);
  const [loads, setLoads] = useState(0);
  const holder = useMeasured(({ clientWidth }) => setScale(clientWidth / width));
  useEffect(() => {
    const page = loads && previewed && frame.current?.contentWindow;
    if (page) page.postMessage({ view: previewed[screen], now: previewed.now }, location.origin);
  }, [loads, previewed]);
  return (
    <div ref={holder} dir="ltr" class={`preview-frame ${screen}-frame`} style={{ height: height * scale }}>
      <iframe
        ref={frame}
        title={screen === "tablet" ? tr("The tablet") : tr("The projector")}
        tabIndex={-1}
        src={`/preview?${screen}&language=${language}#${token}`}
        style={{ width, height, transform: `scale(${scale})` }}
        onLoad={() => setLoads(loads + 1)}
      />
    </div>
  );
}

/** Bots play as far as the step, and the real screens draw it. It is asked again whenever `when` changes. */
export function Preview({ name, page, when }: { name: string; page: string; when: unknown }) {
  const { token } = useLink();
  // A socket's requests are answered in turn, and no edit may wait for the bots.
  const link = useMemo(() => new Link(token), [token]);
  useEffect(() => () => link.close(), [link]);
  const spoilers = useSpoilers();
  const [previewed, setPreviewed] = useState<Previewed>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let current = true;
    const show = (problem: string, shown?: Previewed) => {
      if (!current) return;
      setProblem(problem);
      if (shown) setPreviewed(shown);
    };
    link.request("preview_step", { name, page, spoilers }).then(
      (shown) => show("", shown),
      ({ message }: Error) => show(message),
    );
    return () => {
      current = false;
    };
  }, [when, spoilers]);
  return (
    <aside class="editor-preview stack" aria-label={tr("Preview")}>
      <h2 class="label">{tr("What the room sees")}</h2>
      {(problem || !previewed) && <p class="muted">{problem || tr("Getting the screens ready…")}</p>}
      <div class="stack" hidden={!!problem}>
        <Frame screen="projector" size={[1280, 720]} previewed={previewed} />
        <Frame screen="tablet" size={[900, 600]} previewed={previewed} />
      </div>
    </aside>
  );
}
