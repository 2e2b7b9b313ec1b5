import { useEffect, useRef, useState } from "preact/hooks";
import { PAPER_LIMITS, type Problem, type TeamTotal } from "../../../backend/protocol";
import { explain, t, teamName } from "../../../messages";
import type { PaperRun } from "../../shared/lesson";
import { TeamMark } from "../../shared/TeamMark";
import { keepTyping, typingOf, useTypingChanges } from "./typing";
import formStyles from "../../../ui/forms.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./TeamTotals.module.css";

/** One round's totals, for the teacher to type. */
export function TeamTotals({ run, round, teams }: { run: PaperRun; round: number; teams: TeamTotal[] }) {
  const inTeams = teams.reduce((sum, { pupils }) => sum + pupils, 0);
  // A link leaves out the absent, and has spare hands for any who come late.
  const [present, spare] = run.link ? [run.link.teams.flat().length, run.link.late.length] : [run.pupils, 0];
  return (
    <>
      <table class={styles.totals} onKeyDown={tabByColumn}>
        <thead>
          <tr>
            <th>{t("boards.team")}</th>
            <th>{t("boards.total")}</th>
            <th>{t("paper.teamSize")}</th>
          </tr>
        </thead>
        {Array.from(teams.entries(), ([team, saved]) => (
          <TeamRow key={`${round}.${team}`} run={run} round={round} team={team} saved={saved} />
        ))}
      </table>
      {round === run.round && (inTeams < present || inTeams > present + spare) && (
        <p class={textStyles.warning} role="status">
          {t("paper.teamsHold", { inTeams, pupils: present })}
        </p>
      )}
      <small>{t("paper.howToType")}</small>
    </>
  );
}

interface RowProps {
  run: PaperRun;
  round: number;
  team: number;
  saved: TeamTotal;
}

function TeamRow({ run, round, team, saved }: RowProps) {
  const { typing, refusal, type, save } = useTotal({ run, round, team });
  const [size, setSize] = useState<string | null>(null);
  const [, most] = PAPER_LIMITS.pupils;
  const wrongSize = size !== null && !sizeIn(size);
  const working = typing === null && saved.typed.includes("+") && saved.typed;

  function sizeIn(typed: string) {
    const digits = typed.normalize("NFKC").trim();
    return /^\d+$/.test(digits) && +digits <= most ? +digits : 0;
  }

  return (
    <tbody>
      <tr>
        <th scope="row">
          <TeamMark team={team} class={styles.teamMark} />
        </th>
        <td class={formStyles.entry}>
          <input
            class={styles.total}
            // A phone's number pad has no plus.
            inputMode="tel"
            autocomplete="off"
            aria-label={t("paper.totalOf", { team: teamName(team) })}
            aria-invalid={!!refusal}
            value={typing ?? saved.total ?? ""}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={save}
            onKeyDown={(event) => isEnter(event) && !goDown(event) && save()}
          />
        </td>
        <td class={formStyles.entry}>
          <input
            inputMode="numeric"
            aria-label={t("paper.pupilsOf", { team: teamName(team) })}
            aria-invalid={wrongSize}
            value={size ?? saved.pupils}
            onInput={({ currentTarget: { value } }) => {
              setSize(value);
              if (sizeIn(value)) run.play({ kind: "team-size", round, team, pupils: sizeIn(value) });
            }}
            onBlur={() => setSize(null)}
            onKeyDown={(event) => isEnter(event) && goDown(event)}
          />
        </td>
      </tr>
      {(refusal || working || (wrongSize && size)) && (
        <tr>
          <td colSpan={3} class={styles.note}>
            {refusal ? (
              <p role="alert">{t("paper.notSaved", { why: explain(refusal) })}</p>
            ) : wrongSize && size ? (
              <p role="alert">{t("paper.wholeNumber", { least: 1, most })}</p>
            ) : (
              `${working} ${t("common.signs.equals")} ${saved.total}`
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

const isEnter = ({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing;

/** Moves to the same field of the next team, if there is one. */
function goDown({ currentTarget: field }: Event): boolean {
  const cell = field instanceof Element ? field.closest("td") : null;
  const below = cell?.closest("tbody")?.nextElementSibling?.querySelectorAll("input")[cell.cellIndex - 1];
  below?.focus();
  below?.select();
  return !!below;
}

/** Tab goes through all the totals and then all the sizes, so that a score is never typed as a size. */
function tabByColumn(event: KeyboardEvent) {
  const { key, shiftKey, target, currentTarget: table } = event;
  if (key !== "Tab" || !(table instanceof Element) || !(target instanceof HTMLInputElement)) return;
  const column = (at: number) => Array.from(table.querySelectorAll<HTMLInputElement>(`td:nth-child(${at}) input`));
  const fields = [...column(2), ...column(3)];
  const next = fields[fields.indexOf(target) + (shiftKey ? -1 : 1)];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** What is typed stays in the field, and in this tab, until the lesson has taken it. */
function useTotal({ run, round, team }: Omit<RowProps, "saved">) {
  useTypingChanges();
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const sent = useRef<string | null>(null);

  function type(typed: string | null) {
    keepTyping(run, round, team, typed);
    setRefusal(null);
    sent.current = null;
  }

  async function save() {
    const typed = typingOf(run, round, team);
    if (typed === null || typed === sent.current) return;
    sent.current = typed;
    const refused = await run.attempt({ kind: "score", round, team, typed });
    if (typed !== typingOf(run, round, team)) return;
    if (refused) setRefusal(refused);
    else type(null);
  }

  // A reload leaves a field without a blur, and so does a tap on a link in Safari.
  useEffect(() => {
    save();
    return () => void save();
  }, []);

  return { typing: typingOf(run, round, team), refusal, type, save };
}
