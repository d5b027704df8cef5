export const Bullets = ({ lines, look = "bullets" }: { lines: readonly string[]; look?: string }) => (
  <ul class={look}>
    {lines.map((line, at) => (
      <li key={at}>{line}</li>
    ))}
  </ul>
);
