/** Home, 200 across and centred on (0, 0), for use inside a drawing. */
export function Earth() {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <circle r="112" fill="#6cc4ff" opacity="0.18" />
      <circle r="100" fill="#1f6fd6" />
      <path
        d="m-8-22 24-8 26 8 10 20 14 2-14 24-4 26-18 20-10-20-4-28-22-6-10-18ZM-2-34l4-18 16-6 4-18 24-4 28 24 16 36-16 8-12-14-14 2-12-14-18-2ZM-70-62l26-16 14 14-14 18-12 16-14 8 4 14-14-8-8-16ZM-66 0l22 4 14 18-10 22-14 26-6-28-12-22Z"
        fill="#4fc46a"
        stroke="#4fc46a"
        stroke-width="7"
      />
      <path
        d="M-26-91q26-9 52 0M-40-20h22M40 40h30M-20 72H8M-10-62h-14"
        fill="none"
        stroke="#fff"
        stroke-width="9"
        opacity="0.85"
      />
      <path d="M62-78A100 100 0 1 1-78 62 112 112 0 0 0 62-78Z" fill="#050a30" opacity="0.4" />
    </g>
  );
}
