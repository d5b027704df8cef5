import "./photo.css";
import { useEffect, useState } from "preact/hooks";
import { useLink, useWatch } from "../connection/seat";

/** A photo from the `gallery`, filling the width it is given. An image's own request could not carry the token. */
export function Photo({ id, alt = "" }: { id: string; alt?: string }) {
  const link = useLink();
  const [loaded, setLoaded] = useState({ id: "", address: "" });
  const ready = loaded.id === id;
  // One that failed is asked for again when the connection comes back.
  const epoch = useWatch(() => link.epoch);
  useEffect(() => {
    if (ready) return;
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
  return ready ? <img class="photo" src={loaded.address} alt={alt} /> : <span class="photo" />;
}
