import { Icon } from "../shared/art/Icon";
import { after, Confetti, Globe, Rays } from "../shared/art/stagecraft";
import { Crowd } from "../shared/battle/Crowd";
import { Flyer, Sprite, Vista } from "../shared/battle/Vista";
import { StageFrame } from "../shared/theatre/StageFrame";
import type { TeamInfo } from "../shared/wire";

/** Each ship of the fly-past: its place on the left, which the right mirrors, and its size. */
const FLY_PAST = [
  [-14, -9, 3],
  [-25, -8, 4],
  [-20, -2, 6],
] as const;

/** The winners cheer on a planet of their own colour. */
export function Champions({ teams, score }: { teams: readonly TeamInfo[]; score: number }) {
  const colours = teams.map(({ colour }) => colour);
  const colourOf = (at: number) => colours[at % colours.length] as string;
  return (
    <StageFrame sky={[colourOf(0), colourOf(1)]}>
      <Vista>
        <Sprite y={4} size={4}>
          <Rays />
        </Sprite>
        <Sprite y={46} size={10.5}>
          <Globe name="Far future" colour={colourOf(0)} r={400} />
        </Sprite>
        {[1, -1].map((side) =>
          FLY_PAST.map(([x, y, size], at) => (
            <Sprite key={side * x} x={side * x} y={y} size={size} turn={side * 60 - 90} move="swoops" delay={at * 0.2}>
              <Flyer colour={colourOf(at)} strength={0} />
            </Sprite>
          )),
        )}
        <Crowd teams={teams} mood="cheer" from={-22} to={22} least={5} y={16} />
      </Vista>
      <b class="champions-score title stamp" dir="ltr" style={after(0.5)}>
        <Icon name="trophy" /> {score}
      </b>
      <Confetti colours={[...colours, "#ffd866", "#fff"]} />
    </StageFrame>
  );
}
