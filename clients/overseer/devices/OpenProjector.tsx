import { Button } from "../../shared/art/Button";
import { useRequest, useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";

export function OpenProjector() {
  const showing = useSection("online")?.includes("map");
  // Fetched ahead, because a browser opens a window only straight from a tap.
  const path = useRequest("invite", { seat: "map" }, showing)?.path;
  return (
    <Button
      disabled={!path}
      // It keeps this page as its opener, to pass on the clicker's keys.
      onClick={() => open(path, "projector", "popup,width=1280,height=720")}
      icon="screen"
    >
      {tr("Open the projector")}
    </Button>
  );
}
