import { useEffect, useState } from "preact/hooks";
import { useLink } from "../shared/connection/seat";
import type { Choices, Forecast, RunningTime } from "../shared/wire";

/** What the server makes of these choices, once they have stood for `settleMs`. Until then the last reply stands. */
export function useForecast(choices: Choices, settleMs = 0): Forecast | undefined {
  const link = useLink();
  const [forecast, setForecast] = useState<Forecast>();
  useEffect(() => {
    let current = true;
    const ask = () => link.request("forecast", choices).then((reply) => current && setForecast(reply), link.notify);
    const timer = setTimeout(ask, forecast ? settleMs : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(choices)]);
  return forecast;
}

export const inAll = ({ opening, turns, closing }: RunningTime): number => opening + turns + closing;
