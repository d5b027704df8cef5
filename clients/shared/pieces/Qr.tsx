import type { QrCode } from "../wire";

export function Qr({ code, label }: { code: QrCode; label: string }) {
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <rect width={code.size} height={code.size} rx="1.5" fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
}
