import "./photo.css";
import { useEffect, useState } from "preact/hooks";
import { useLink, useWatch } from "../connection/seat";

/** A photo's address, or "" until it has loaded. An image's own request could not carry the token. */
export function usePhoto(id: string): string {
  const link = useLink();
  const [loaded, setLoaded] = useState({ id: "", address: "" });
  const ready = loaded.id === id;
  // One that failed is asked for again when the connection comes back.
  const epoch = useWatch(() => link.epoch);
  useEffect(() => {
    if (ready || !id) return;
    const request = new AbortController();
    link
      .fetch(`/photos/${id}`, { signal: request.signal })
      .then((response) => response.blob())
      .then(
        (jpeg) => setLoaded({ id, address: URL.createObjectURL(jpeg) }),
        () => {},
      );
    return () => request.abort();
  }, [id, epoch]);
  useEffect(() => () => URL.revokeObjectURL(loaded.address), [loaded]);
  return ready ? loaded.address : "";
}

/** It fills the width that it is given. */
export function Photo({ id, alt = "" }: { id: string; alt?: string }) {
  const address = usePhoto(id);
  return address ? <img class="photo" src={address} alt={alt} /> : <span class="photo" />;
}
