import { useEffect, useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { useLink } from "../shared/connection/seat";
import { tr } from "../shared/words";

export function GuideLink() {
  const link = useLink();
  const [unlocked, setUnlocked] = useState(false);
  useEffect(() => void link.fetch("/guide/unlock", { method: "POST" }).then(() => setUnlocked(true), link.notify), []);
  return (
    <a class="button quiet" href={unlocked ? "/guide/setting-up" : undefined} target="_blank" rel="noopener">
      <Icon name="book" /> {tr("Host’s guide")}
    </a>
  );
}
