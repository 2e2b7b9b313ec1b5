/** Any saved document, for editing. Its edits outlive the screen, and go on being saved after it is left. */
import { useLayoutEffect, useState } from "preact/hooks";
import { onChangeElsewhere } from "./changes";
import { DRAFT_PREFIX, Draft } from "./draft";
import { useSiteStatus } from "./site/status";

const drafts = new Map<string, Draft<object>>();

function draftOf(kind: string, name: string): Draft<object> {
  const key = JSON.stringify([kind, name]);
  const draft = drafts.get(key) ?? new Draft(kind, name);
  drafts.set(key, draft);
  return draft;
}

export function useDocument<Content extends object>(kind: string, name: string): Draft<Content> {
  const draft = draftOf(kind, name) as Draft<Content>;
  const [, redraw] = useState({});
  useSiteStatus();
  useLayoutEffect(() => {
    const watcher = () => redraw({});
    const unfollow = onChangeElsewhere(() => draft.sync());
    draft.watchers.add(watcher);
    draft.sync();
    return () => {
      unfollow();
      draft.watchers.delete(watcher);
      if (draft.edited) draft.sync();
      else if (!draft.watchers.size) drafts.delete(JSON.stringify([kind, name]));
    };
  }, [draft]);
  return draft;
}

const edited = () => [...drafts.values()].filter((draft) => draft.edited);

window.addEventListener("online", () => edited().map((draft) => draft.sync()));
window.addEventListener("beforeunload", (event) => edited().length > 0 && event.preventDefault());

try {
  for (const key of Object.keys(sessionStorage).filter((each) => each.startsWith(DRAFT_PREFIX))) {
    const [kind, name] = JSON.parse(key.slice(DRAFT_PREFIX.length));
    setTimeout(() => draftOf(kind, name).sync());
  }
} catch {
  // Storage is blocked, so no edits were left by a reload.
}
