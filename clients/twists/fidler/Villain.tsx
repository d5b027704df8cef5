import type { Mood } from "../../shared/art/acting";
import { Engineer } from "../../shared/art/cast";
import { Light } from "../../shared/battle/Vista";
import { RED } from "./Fortress";

export function Villain({ mood = "gloat" }: { mood?: Mood }) {
  return (
    <>
      <Light y={-330} r={300} colour={RED} />
      <g stroke="#10142e" stroke-width="5" stroke-linejoin="round">
        <path
          d="M-60-300-124-440 0-340l124-100-64 140Q190-200 230-8L110-40 0-4-100-40-200-8Q-170-200-60-300Z"
          fill="#b3142f"
        />
        <path
          d="M60-300Q190-200 230-8L110-40ZM-60-300-100-40 0-4ZM124-440 60-300 0-340Z"
          fill="#4d0a20"
          stroke="none"
        />
      </g>
      <Engineer suit="#3a3247" wicked mood={mood} />
    </>
  );
}
