/** What an import did, thing by thing. */
import type { Imported, ImportedThing } from "../../backend/protocol";
import { lookUp, t } from "../../messages";
import { Button } from "../../ui/Button";
import styles from "./SavedPage.module.css";

/** What needs the teacher's eye comes first. */
const RESULTS = ["deleted", "both", "no-room", "unreadable", "joined", "caught-up", "added", "known"] as const;

/** A lesson with no name goes by its game. */
const gameName = (kind: string) => lookUp(`${kind.replace("-", "")}.name`) ?? kind;

function nameOf({ kind, title }: ImportedThing): string {
  const shown = kind === "lesson" && ["trading", "go-fish"].includes(title) ? gameName(title) : title;
  return lookUp(`documents.kinds.${kind}`, { title: shown || t("progress.home") }) ?? title;
}

export function ImportResult({
  imported,
  onRestore,
}: {
  imported: Imported;
  onRestore: (thing: ImportedThing) => void;
}) {
  const { things, unreadable } = imported;
  const nameless = unreadable - things.filter(({ result }) => result === "unreadable").length;
  return (
    <>
      {RESULTS.map((result) => {
        const these = things.filter((thing) => thing.result === result);
        const games = result === "deleted" ? [] : these.filter(({ kind }) => kind === "game");
        const named = these.filter((thing) => !games.includes(thing));
        return (
          these.length > 0 && (
            <section key={result} class={styles.result} aria-label={t(`documents.results.${result}`)}>
              <h3>{t(`documents.results.${result}`)}</h3>
              <ul class={styles.imported}>
                {named.map((thing) => (
                  <li key={`${thing.kind} ${thing.name}`}>
                    <bdi>{nameOf(thing)}</bdi>
                    {thing.date && (
                      <small>
                        {lookUp(`documents.earlier.${thing.kind}`, thing) ?? t("documents.earlier.other", thing)}
                      </small>
                    )}
                    {result === "deleted" && <Button onClick={() => onRestore(thing)}>{t("documents.restore")}</Button>}
                  </li>
                ))}
                {games.length > 0 && <li>{t("documents.gameCount", { count: games.length })}</li>}
              </ul>
            </section>
          )
        );
      })}
      {nameless > 0 && <p>{t("documents.damaged", { count: nameless })}</p>}
      {things.length + unreadable === 0 && <p>{t("site.saved.empty")}</p>}
    </>
  );
}
