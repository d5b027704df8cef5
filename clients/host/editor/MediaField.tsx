import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { useLink } from "../../shared/connection/seat";
import { tr } from "../../shared/words";

const ACCEPTED = { picture: "image/*", clip: "video/*", track: "audio/*" };

const INVITATIONS = {
  picture: [tr("Drop a picture here, or tap to pick one"), tr("Drop another picture here")],
  clip: [tr("Drop a clip here, or tap to pick one"), tr("Drop another clip here")],
  track: [tr("Drop a track here, or tap to pick one"), tr("Drop another track here")],
};

interface Props {
  sort: keyof typeof ACCEPTED;
  label: string;
  /** The file's name in the scenario, or "". */
  name: string;
  onChange(name: string): void;
}

/** Drop a file on it, or tap to pick one. */
export function MediaField({ sort, label, name, onChange }: Props) {
  const link = useLink();
  const [address, setAddress] = useState("");
  const [sending, setSending] = useState(false);
  useEffect(() => {
    if (!name || sort !== "picture") return;
    const fetched = link
      .fetch(`/scenarios/media?name=${encodeURIComponent(name)}`)
      .then(async (reply) => URL.createObjectURL(await reply.blob()))
      // A missing file is reported as a mistake, beside this.
      .catch(() => "");
    fetched.then(setAddress);
    return () => void fetched.then(URL.revokeObjectURL);
  }, [name]);
  const send = async (file?: File) => {
    if (!file) return;
    setSending(true);
    const path = `/scenarios/media?as=${sort}&name=${encodeURIComponent(file.name)}`;
    await link
      .fetch(path, { method: "POST", body: file })
      .then(async (reply) => onChange(await reply.text()), link.notify);
    setSending(false);
  };
  const words = sending ? tr("Adding it…") : INVITATIONS[sort][name ? 1 : 0];
  return (
    <div class="row">
      <label
        class="drop-zone file-button row grow"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          send(event.dataTransfer?.files[0]);
        }}
      >
        {name && address ? (
          <img src={address} alt="" />
        ) : (
          <Icon name={name ? "tick" : sort === "track" ? "sound" : "camera"} />
        )}
        {words}
        <input
          type="file"
          class="unseen"
          aria-label={label}
          accept={ACCEPTED[sort]}
          onChange={({ currentTarget }) =>
            send(currentTarget.files?.[0]).then(() => Object.assign(currentTarget, { value: "" }))
          }
        />
      </label>
      {name && (
        <Button look="quiet" onClick={() => onChange("")}>
          {tr("Remove")}
        </Button>
      )}
    </div>
  );
}
