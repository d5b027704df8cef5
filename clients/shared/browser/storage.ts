// A browser that blocks site storage throws at every use of it. The page then remembers only until it is left.

function forgiving(name: "localStorage" | "sessionStorage") {
  const unsaved = new Map<string, string>();
  return {
    get(key: string): string | undefined {
      try {
        return unsaved.get(key) ?? window[name].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key: string, value: string): void {
      try {
        window[name].setItem(key, value);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const browserStorage = forgiving("localStorage");
export const tabStorage = forgiving("sessionStorage");
