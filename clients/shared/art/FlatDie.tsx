/** The cells of a three-by-three grid that hold a pip, for each face. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face of a die inside a larger drawing, 40 across and centred on (0, 0). */
export function FlatDie({ value }: { value: number }) {
  return (
    <g>
      <rect x="-19" y="-19" width="38" height="38" rx="8" fill="#fff" stroke="#070a1c" stroke-width="2" />
      {PIPS[value - 1]?.map((cell) => (
        <circle key={cell} cx={((cell % 3) - 1) * 10} cy={(Math.floor(cell / 3) - 1) * 10} r="4" fill="#070a1c" />
      ))}
    </g>
  );
}
