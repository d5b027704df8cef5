import { useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { useLink } from "../shared/connection/seat";
import type { Purchase } from "../shared/wire";
import { tr } from "../shared/words";

const NOT_SENT = tr("The photo could not be sent. Check the Wi-Fi and try again.");

/** The sale is already saved, so nothing that happens to the photo can harm it. */
export const CameraButton = ({ purchase: { sale, what, photo } }: { purchase: Purchase }) => (
  <Camera to={`/sales/${sale}/photo`} what={what} taken={!!photo} comfort={tr("The sale still stands.")} />
);

/** Opens the camera, and sends the photo `to` an address. `comfort` follows the words of a failure. */
export function Camera({
  to,
  what,
  taken,
  comfort = "",
}: {
  to: string;
  what: string;
  taken: boolean;
  comfort?: string;
}) {
  const link = useLink();
  const [sending, setSending] = useState(false);
  const send = async (input: HTMLInputElement) => {
    const body = input.files?.[0];
    if (!body) return;
    setSending(true);
    try {
      await link.fetch(to, { method: "PUT", body });
    } catch (problem) {
      link.notify(`${problem instanceof TypeError ? NOT_SENT : (problem as Error).message} ${comfort}`.trim());
    }
    input.value = "";
    setSending(false);
  };
  return (
    <label class="button keeper-camera">
      <Icon name={taken ? "tick" : "camera"} />
      {sending
        ? tr("Sending…")
        : taken
          ? tr("Retake", { meaning: "takes the photo again" })
          : tr("Photo", { meaning: "a button that takes one" })}
      <span class="unseen">: {what}</span>
      <input
        type="file"
        accept="image/*"
        capture="environment"
        disabled={sending}
        onChange={({ currentTarget }) => send(currentTarget)}
      />
    </label>
  );
}
