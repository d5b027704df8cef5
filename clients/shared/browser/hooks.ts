import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the window while the component is on show, always with the latest `listener`. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  capture = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]) => void latest.current(event);
    addEventListener(type, hear, capture);
    return () => removeEventListener(type, hear, capture);
  }, []);
}

/** A ref for an element. `measure` is called once it is laid out, and whenever its size changes. */
export function useMeasured(measure: (element: HTMLElement) => void): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => measure(element));
    observer.observe(element);
    measure(element);
    return () => observer.disconnect();
  }, []);
  return ref;
}
