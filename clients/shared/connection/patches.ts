// Applies the server's patches (engine/patches.py). Whatever a patch leaves alone keeps its identity.
type Plain = Record<string, unknown>;

const INSIDE = "~";

export function patched<T extends object>(old: T, patch: Plain): T {
  const isList = Array.isArray(old);
  const next = (isList ? [...old] : { ...old }) as Plain;
  for (const [name, value] of Object.entries(patch)) {
    if (name.startsWith(INSIDE)) next[name.slice(1)] = patched(next[name.slice(1)] as object, value as Plain);
    else if (value === null && !isList) delete next[name];
    else next[name] = value;
  }
  return next as T;
}
