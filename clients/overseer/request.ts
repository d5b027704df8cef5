import { useEffect, useState } from "preact/hooks";
import { useLink } from "../shared/connection/seat";
import type { Operations } from "../shared/wire";

type Reply<T> = { result?: T; problem?: string };

/** The server's reply to a question, asked again whenever the arguments or `when` change. The last reply stays meanwhile. */
export function useReply<Name extends keyof Operations>(name: Name, args: Operations[Name]["args"], when?: unknown) {
  const link = useLink();
  const [reply, setReply] = useState<Reply<Operations[Name]["result"]>>({});
  useEffect(() => {
    let current = true;
    link.request(name, args).then(
      (result) => current && setReply({ result }),
      ({ message }: Error) => current && setReply({ problem: message }),
    );
    return () => {
      current = false;
    };
  }, [name, JSON.stringify(args), when]);
  return reply;
}
