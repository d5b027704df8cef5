/** The aliens' ship, about 340 long, pointing left. */
export function Mothership({ dead }: { dead?: boolean }) {
  const glow = dead ? "#2a2440" : "#9dff3d";
  return (
    <g stroke="#0a0618" stroke-width="4" stroke-linejoin="round">
      <ellipse rx="190" ry="125" fill={glow} stroke="none" opacity="0.08" />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(1 ${side})`}>
          <path d="M110-34 196-24 110-12Z" fill={glow} stroke="none" opacity="0.7" />
          <path d="M40-60 150-112 104-30Z" fill="#3b2a6b" />
          <path d="M90-30Q40-128-70-96-140-72-176-30-110-66-56-58-20-48-10-20Z" fill="#5d43a3" />
          <path d="M56-58Q10-100-66-80" fill="none" stroke={glow} stroke-width="6" stroke-dasharray="12 10" />
        </g>
      ))}
      <path d="M-120 0-50-40 60-50 122-30V30L60 50-50 40Z" fill="#7a5cc9" />
      <path d="M-120 0H122V30L60 50-50 40Z" fill="#1a1038" stroke="none" opacity="0.35" />
      <path d="M50-34V34M74-30V30M98-24V24" />
      <ellipse cx="-14" rx="42" ry="28" fill={glow} />
      <ellipse cx="-20" rx="8" ry="24" fill="#0a0618" />
    </g>
  );
}
