// The living map, with a panel beside it.
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FarWorld } from "../shared/art/Sky";
import { useSection } from "../shared/connection/seat";
import { GameMap } from "../shared/pieces/GameMap";
import { Countdown } from "../shared/theatre/SceneWords";
import { tr } from "../shared/words";
import { Bulletin, Spotlit } from "./Bulletin";
import { FightCloseUp, FightPanel, FightVerdict, fightOnMap, Strike, useFight } from "./fight";
import "./war-room.css";

const CORNER = { x: 175, y: 125 };

/** Shrinks a panel that is too tall, as with eight teams and a full rules card. */
function Fitted({ children }: { children: ComponentChildren }) {
  const content = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const inner = content.current as HTMLElement;
    const outer = inner.parentElement as HTMLElement;
    const observer = new ResizeObserver(() => setScale(Math.min(1, outer.offsetHeight / inner.offsetHeight)));
    for (const box of [inner, outer]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <section class="side-panel">
      <div ref={content} class="stack" style={{ transform: `scale(${scale})` }}>
        {children}
      </div>
    </section>
  );
}

export function WarRoom({ Panel = Bulletin }: { Panel?: ComponentType }) {
  const turn = useSection("turn");
  const owners = useSection("board")?.owners ?? [];
  const spotlight = useSection("direction")?.spotlight;
  const [fight, targets] = [useFight(), useSection("targets")];
  const lit = spotlight === undefined ? {} : { spotlight: [spotlight] };
  // A spotlight is on the map, so it calls the camera back.
  const camera = (spotlight === undefined && fight?.camera) || "back";
  const [focus, setFocus] = useState<string>();
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const target = room.current?.querySelectorAll(".map-orbit")[fight?.duel.defender.planet ?? -1];
    if (camera !== "diving" || !target) return;
    const { x, y, width } = target.getBoundingClientRect();
    setFocus(`${x + width / 2}px ${y + width / 2}px`);
  }, [camera]);
  const map = (
    <div ref={room} class={`war-room camera-${camera}`} style={{ transformOrigin: focus }}>
      <FarWorld />
      <div class="war-map">
        <GameMap traffic={!fight} corner={CORNER} selected={targets} {...(fight && fightOnMap(fight, owners))} {...lit}>
          {fight && <Strike {...fight} />}
        </GameMap>
        {!!turn?.number && <p class="war-turn title">{tr("Turn {turn}", { turn: turn.number })}</p>}
        <Countdown endsAt={turn?.ends_at} />
        <div class="cover war-centre">
          {spotlight !== undefined ? <Spotlit planet={spotlight} /> : fight && <FightVerdict {...fight} />}
        </div>
      </div>
      <Fitted>{fight ? <FightPanel {...fight} /> : <Panel />}</Fitted>
    </div>
  );
  return (
    <>
      {camera !== "close" && map}
      {fight && camera !== "back" && <FightCloseUp {...fight} />}
    </>
  );
}
