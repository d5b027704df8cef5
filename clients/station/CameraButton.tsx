import { useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { useLink } from "../shared/connection/seat";
import type { Purchase } from "../shared/wire";

const NOT_SENT = "The photo could not be sent. Check the Wi-Fi and try again.";

/** Opens the camera. The sale is already saved, so nothing that happens to the photo can harm it. */
export function CameraButton({ purchase: { sale, what, photo } }: { purchase: Purchase }) {
  const link = useLink();
  const [sending, setSending] = useState(false);
  const send = async (input: HTMLInputElement) => {
    const body = input.files?.[0];
    if (!body) return;
    setSending(true);
    try {
      await link.fetch(`/sales/${sale}/photo`, { method: "PUT", body });
    } catch (problem) {
      link.notify(`${problem instanceof TypeError ? NOT_SENT : (problem as Error).message} The sale still stands.`);
    }
    input.value = "";
    setSending(false);
  };
  return (
    <label class="button keeper-camera">
      <Icon name={photo ? "tick" : "camera"} />
      {sending ? "Sending…" : photo ? "Retake" : "Photo"}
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
