import { useEffect, useState } from "preact/hooks";
import { useLink } from "../shared/connection/seat";
import type { Choices, Forecast, RunningTime } from "../shared/wire";

/** What the server makes of these choices. The last reply stands until the next arrives. */
export function useForecast(choices: Choices): Forecast | undefined {
  const link = useLink();
  const [forecast, setForecast] = useState<Forecast>();
  useEffect(() => {
    let current = true;
    link.request("forecast", choices).then((reply) => current && setForecast(reply), link.notify);
    return () => {
      current = false;
    };
  }, [JSON.stringify(choices)]);
  return forecast;
}

export const inAll = ({ opening, turns, closing }: RunningTime): number => opening + turns + closing;
