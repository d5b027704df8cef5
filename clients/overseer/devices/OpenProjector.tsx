import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSection } from "../../shared/connection/seat";

export function OpenProjector() {
  const link = useLink();
  const showing = useSection("online")?.includes("map");
  const [path, setPath] = useState("");
  // Fetched ahead, because a browser opens a window only straight from a tap.
  useEffect(() => {
    link.request("invite", { seat: "map" }).then((invitation) => setPath(invitation.path), link.notify);
  }, [showing]);
  return (
    <Button
      disabled={!path}
      // It keeps this page as its opener, to pass on the clicker's keys.
      onClick={() => open(path, "projector", "popup,width=1280,height=720")}
      icon="screen"
    >
      Open the projector
    </Button>
  );
}
