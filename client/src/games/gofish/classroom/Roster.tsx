import { useState } from "preact/hooks";
import type { GoFishSetup, LeadView, TableRow } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon, Ornament } from "../../../ui/Picture";
import type { ClassStage } from "../../shared/classroom";
import { presentIn } from "../../shared/classroom";
import type { RosterProps } from "../../shared/game";
import { goalOf } from "../levels";
import { TableDialog } from "./TableDialog";
import pageStyles from "../../../ui/Page.module.css";
import rosterStyles from "../../shared/roster.module.css";

export function TableRoster({ view, game, send, chips }: RosterProps<GoFishSetup>) {
  const [opened, setOpened] = useState<number | null>(null);
  const present = presentIn(view);
  const table = view.tables.find((each) => each.table === opened);
  return (
    <>
      <div class={rosterStyles.groups}>
        {view.tables.map((row) => (
          <section key={row.table} class={classes(rosterStyles.group, row.stuck && rosterStyles.stuck)}>
            <h3>
              <Button class={rosterStyles.button} onClick={() => setOpened(row.table)}>
                <span>
                  {t("classroom.roster.table", { table: row.table })}
                  <small>{goalOf(row.rules ?? game)}</small>
                </span>
                <Icon name="sliders" />
              </Button>
            </h3>
            <p class={classes(rosterStyles.tableState, row.stuck && rosterStyles.flag)}>{stateOf(view, row)}</p>
            {chips(present.filter(({ number }) => row.pupils.includes(number)))}
            {(row.bots > 0 || row.pupils.length < 2) && (
              <p class={rosterStyles.tableState}>
                <Ornament name="robot" class={rosterStyles.picture} />{" "}
                {t("classroom.roster.bots", { count: Math.max(1, row.bots) })}
              </p>
            )}
          </section>
        ))}
      </div>
      {present.length > 1 && stageOf(view) !== "playing" && (
        <div class={pageStyles.actions}>
          <Button onClick={() => send({ kind: "form-tables" })}>
            <Icon name="again" />
            {t("classroom.roster.formTables")}
          </Button>
        </div>
      )}
      {table && <TableDialog row={table} game={game} send={send} onClose={() => setOpened(null)} />}
    </>
  );
}

export function stageOf(view: LeadView): ClassStage {
  if (view.tables.every(({ stage }) => stage === "waiting")) return "gathering";
  return view.switches.playing ? "playing" : "over";
}

const stuckFor = (seconds: number) =>
  seconds < 120
    ? t("classroom.roster.stuckSeconds", { seconds })
    : t("classroom.roster.stuckMinutes", { minutes: Math.floor(seconds / 60) });

function stateOf(view: LeadView, { stage, stuck, waited, sets, cards }: TableRow): string {
  if (stage === "waiting") return view.switches.playing ? t("classroom.roster.notDealt") : "";
  return stuck
    ? stuckFor(waited)
    : stage === "over"
      ? t("classroom.roster.finished", { count: sets })
      : t("classroom.roster.progress", { sets, cards });
}
