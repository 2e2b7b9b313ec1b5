/**
 * The view after the changes that a socket sent. A key is a dotted path to replace or, if it ends in "+", a list to add
 * to. All else is shared with the old view, so unchanged parts are not drawn again.
 */
export function patched<View>(view: View, changes: Record<string, unknown>): View {
  let whole: unknown = view;
  for (const [path, value] of Object.entries(changes)) whole = replaced(whole, path.split("."), value);
  return whole as View;
}

function replaced(whole: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const parts = whole as Record<string, unknown>;
  if (name.endsWith("+")) {
    const [list, [kept, ...added]] = [name.slice(0, -1), value as [number, ...unknown[]]];
    return { ...parts, [list]: [...(parts[list] as unknown[]).slice(-kept), ...added] };
  }
  return { ...parts, [name]: replaced(parts[name], rest, value) };
}
