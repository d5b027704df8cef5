import { useLink } from "../../shared/connection/seat";

export function SetJoining({ open }: { open: boolean }) {
  const link = useLink();
  return (
    <button
      type="button"
      class={open ? "button" : "button quiet"}
      onClick={() => link.request("set_joining", { open }).catch(link.notify)}
    >
      {open ? "Open joining" : "Close joining"}
    </button>
  );
}
