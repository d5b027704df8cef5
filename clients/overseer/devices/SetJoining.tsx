import { Button } from "../../shared/art/Button";
import { useLink } from "../../shared/connection/seat";
import { tr } from "../../shared/words";

export function SetJoining({ open }: { open: boolean }) {
  const link = useLink();
  return (
    <Button look={open ? "" : "quiet"} onClick={() => link.request("set_joining", { open }).catch(link.notify)}>
      {open ? tr("Open joining") : tr("Close joining")}
    </Button>
  );
}
