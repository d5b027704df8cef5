import { useSection } from "../shared/connection/seat";
import { Qr } from "../shared/pieces/Qr";
import type { Join } from "../shared/wire";
import "./join-code.css";
import { rich, tr } from "../shared/words";

/** The holding screen has the code all along. The console can lay it `over` any other scene. */
export function JoinCode({ over = false }: { over?: boolean }) {
  const join = useSection("join");
  const holding = useSection("scene")?.count === 1;
  if (!join || (over && (holding || !join.projected))) return null;
  return <JoinPanel join={join} over={over} />;
}

export function JoinPanel({ join, over }: { join: Join; over?: boolean }) {
  return (
    <div class={over ? "panel now stack holding-join over pop" : "panel now stack holding-join"}>
      <h2>{tr("Scan to join")}</h2>
      <Qr code={join.qr} label={tr("The code for joining this game")} />
      <p>{rich("or type {address}", { address: <b dir="ltr">{join.address}</b> })}</p>
    </div>
  );
}
