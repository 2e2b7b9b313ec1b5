/** The classes that take a lesson, and how each did. */
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP } from "../../backend/children";
import { type Group, PAPER_LIMITS, type RunSummary } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useCall } from "../../backend/useCall";
import { t, teamName, whoWins } from "../../messages";
import { reportAddress, runAddress, runRoomAddress } from "../../ui/addresses";
import { Button, RoundButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { ClassDialog, type ClassFields } from "./ClassDialog";
import { tidyName } from "./LessonActions";
import type { OpenLesson } from "./LessonPage";
import { runTitle } from "./titles";
import { editRun, WAY_ICONS, type Way, waysFor } from "./way";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Classes.module.css";

/** `null` until a round has been scored. */
export function resultOf({ rounds_scored, standings }: RunSummary): string | null {
  if (!rounds_scored) return null;
  const final = standings.every(({ missing }) => missing.length === 0);
  const winners = standings.filter(({ place }) => final && place === 1).map(({ team }) => teamName(team));
  const rounds = t("planning.classes.rounds", { count: rounds_scored });
  return winners.length > 0 ? `${rounds} · ${whoWins(winners)}` : rounds;
}

export function Classes({ view, change, way }: OpenLesson & { way: Way }) {
  const [editing, setEditing] = useState<RunSummary | "new" | null>(null);
  const [deleting, setDeleting] = useState<RunSummary | null>(null);
  const starting = useJob();
  const usual: ClassFields = { name: "", pupils: view.settings.pupils, played_on: way, group: null };
  const onDevices = (run: ClassFields) => run.played_on === "devices" && backend.abilities.classes;
  const addressOf = (id: string, run: ClassFields) => (onDevices(run) ? runRoomAddress : runAddress)(view.id, id);
  const onPaperInstead = (run: RunSummary) => way !== "paper" && run.played_on === "paper";
  const canMove = (run: RunSummary) => onPaperInstead(run) && !run.rounds_scored;
  const saved = useCall("groups", {}).answer?.filter(({ id }) => id !== HOME_GROUP) ?? [];
  const toCome = onDevices(usual) ? saved.filter(({ id }) => view.runs.every((run) => run.group !== id)) : [];
  const startLabel = {
    paper: t("planning.classes.start"),
    link: t("sharing.class.start"),
    devices: t("planning.classes.openRoom"),
  }[way];

  async function move(run: RunSummary) {
    if (!(await editRun(change, run, { played_on: way }))) location.hash = addressOf(run.id, usual);
  }

  async function startNow(group?: Group) {
    const run = randomId();
    const size = group?.members.filter(({ hidden }) => !hidden).length ?? 0;
    const [fewest, most] = PAPER_LIMITS.pupils;
    const pupils = size >= fewest && size <= most ? size : usual.pupils;
    const fields = group ? { ...usual, name: tidyName(group.name), pupils, group: group.id } : usual;
    if (!(await change({ kind: "start-run", run, ...fields }))) location.hash = addressOf(run, usual);
  }

  function keep(fields: ClassFields, before: RunSummary | "new") {
    setEditing(null);
    if (before === "new") change({ kind: "start-run", run: randomId(), ...fields });
    else {
      const changed = Object.entries(fields).filter(([name, value]) => value !== before[name as keyof ClassFields]);
      editRun(change, before, Object.fromEntries(changed));
    }
    // One box of cards serves them all, so it is printed for the largest.
    if (fields.pupils > view.settings.pupils) change({ kind: "edit", settings: { pupils: fields.pupils }, game: {} });
  }

  return (
    <Panel title={t("planning.classes.title")}>
      {view.runs.length === 0 && <p>{t(`planning.classes.about.${way}`)}</p>}
      {view.runs.length > 0 && (
        <ul>
          {view.runs.map((run) => (
            <li key={run.id} class={styles.run}>
              <div class={styles.head}>
                <span>
                  <strong>
                    <bdi>{runTitle(run)}</bdi>
                  </strong>
                  <small>
                    {`${t("planning.classes.pupils", { count: run.pupils })} · ${t(`planning.ways.${run.played_on}.name`)}`}
                  </small>
                </span>
                <RoundButton
                  class={styles.edit}
                  aria-label={t("planning.classes.edit", { name: runTitle(run) })}
                  onClick={() => setEditing(run)}
                >
                  <Icon name="pencil" />
                </RoundButton>
                <Button primary={!run.rounds_scored && !canMove(run)} href={addressOf(run.id, run)}>
                  {t(`planning.classes.${onDevices(run) ? "openRoom" : onPaperInstead(run) ? "openOnPaper" : "open"}`)}
                </Button>
              </div>
              {canMove(run) && (
                <div class={pageStyles.actions}>
                  <Button primary onClick={() => starting.run(() => move(run))}>
                    <Icon name={WAY_ICONS[way]} />
                    {startLabel}
                  </Button>
                </div>
              )}
              {!!view.taken_out[run.id]?.length && (
                <small>
                  {t("planning.trading.takenOut", { pupils: run.pupils })}{" "}
                  <bdi>{t("teacher.someWords", { words: view.taken_out[run.id] ?? [] })}</bdi>
                </small>
              )}
              {run.rounds_scored > 0 && <p>{resultOf(run)}</p>}
              {run.rounds_scored > 0 && (
                <a href={runAddress(view.id, run.id, "results")}>{t("planning.classes.results")}</a>
              )}
              {run.room && backend.abilities.classes && <a href={reportAddress(run.room)}>{t("progress.title")}</a>}
            </li>
          ))}
        </ul>
      )}
      <div class={pageStyles.actions}>
        {toCome.map((group) => (
          <Button key={group.id} primary={saved.length === 1} onClick={() => starting.run(() => startNow(group))}>
            <Icon name="people" />
            {t("planning.classes.openRoomFor", { name: group.name })}
          </Button>
        ))}
        {view.runs.every((run) => run.played_on !== way && !canMove(run)) && (
          <Button
            primary={way === "paper" ? view.printed : !toCome.length}
            onClick={() => starting.run(() => startNow())}
          >
            <Icon name={way === "paper" ? "screen" : WAY_ICONS[way]} />
            {startLabel}
          </Button>
        )}
        <Button onClick={() => setEditing("new")}>
          <Icon name="plus" />
          {t("planning.classes.add")}
        </Button>
      </div>
      {editing && (
        <ClassDialog
          title={editing === "new" ? t("planning.classes.add") : runTitle(editing)}
          first={editing === "new" ? usual : editing}
          ways={waysFor(view.settings)}
          onKeep={(fields) => keep(fields, editing)}
          onClose={() => setEditing(null)}
        >
          {editing !== "new" && (
            <Button
              onClick={() => {
                setDeleting(editing);
                setEditing(null);
              }}
            >
              {t("teacher.editor.delete")}
            </Button>
          )}
        </ClassDialog>
      )}
      {deleting && (
        <Confirm
          question={t("planning.classes.sure", { name: runTitle(deleting) })}
          yes={t("teacher.editor.delete")}
          no={t("teacher.editor.keep")}
          onYes={() => {
            change({ kind: "delete-run", run: deleting.id });
            setDeleting(null);
          }}
          onNo={() => setDeleting(null)}
        />
      )}
    </Panel>
  );
}
