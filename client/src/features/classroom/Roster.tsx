/** The pupils on the console: by table for Go Fish, and by team for trading. */
import { useState } from "preact/hooks";
import type { LeadView, PupilRow, TableRow } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { TableDialog } from "../../games/gofish/classroom/TableDialog";
import { goalOf } from "../../games/gofish/levels";
import { TeamMark } from "../../games/trading/cards";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Page";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { hasNotTraded, isOffline, presentIn, stageOf } from "./stage";
import { nameOf } from "./Waiting";

interface Props {
  view: LeadView;
  send: Send;
  onChoose: (pupil: number) => void;
}

export function Roster({ view, send, onChoose }: Props) {
  const text = t.classroom.roster;
  const [opened, setOpened] = useState<number | null>(null);
  const { game } = view.setup;
  const present = presentIn(view);
  const removed = view.pupils.filter((pupil) => pupil.removed);
  const table = view.tables.find((each) => each.table === opened);
  const chips = (pupils: PupilRow[]) => (
    <ul class="chips">
      {pupils.map((pupil) => (
        <Chip key={pupil.number} view={view} pupil={pupil} onClick={() => onChoose(pupil.number)} />
      ))}
    </ul>
  );

  return (
    <Panel title={game.kind === "go-fish" ? text.tables : text.pupils}>
      <p>{present.length ? text.tapOne : text.nobody}</p>
      {game.kind === "trading" && !game.teams && chips(present)}
      <div class="groups">
        {game.kind === "trading" &&
          Array.from({ length: present.length && game.teams }, (_, team) => (
            <section key={team} class="group">
              <h3>
                <TeamMark team={team} />
              </h3>
              {chips(present.filter((pupil) => pupil.team === team))}
            </section>
          ))}
        {game.kind === "go-fish" &&
          view.tables.map((row) => (
            <section key={row.table} class={classes("group", { stuck: row.stuck })}>
              <h3>
                <button type="button" class="button" onClick={() => setOpened(row.table)}>
                  <span>
                    {text.table(row.table)}
                    <small>{goalOf(row.rules ?? game)}</small>
                  </span>
                  <Icon name="sliders" />
                </button>
              </h3>
              <p class={classes("table-state", { flag: row.stuck })}>{stateOf(view, row)}</p>
              {chips(present.filter(({ number }) => row.pupils.includes(number)))}
              {(row.bots > 0 || row.pupils.length < 2) && (
                <p class="table-state">
                  <Ornament name="robot" /> {text.bots(Math.max(1, row.bots))}
                </p>
              )}
            </section>
          ))}
      </div>
      {game.kind === "go-fish" && present.length > 1 && stageOf(view) !== "playing" && (
        <div class="actions">
          <button type="button" class="button" onClick={() => send({ kind: "form-tables" })}>
            <Icon name="again" />
            {text.formTables}
          </button>
        </div>
      )}
      {removed.length > 0 && <h3>{text.removedOnes}</h3>}
      {removed.length > 0 && chips(removed)}
      {table && game.kind === "go-fish" && (
        <TableDialog row={table} game={game} send={send} onClose={() => setOpened(null)} />
      )}
    </Panel>
  );
}

function stateOf(view: LeadView, { stage, stuck, waited, sets, cards }: TableRow): string {
  const text = t.classroom.roster;
  if (stage === "waiting") return view.switches.playing ? text.notDealt : "";
  return stuck ? text.stuckFor(waited) : stage === "over" ? text.finished(sets) : text.progress(sets, cards);
}

function Chip({ view, pupil, onClick }: { view: LeadView; pupil: PupilRow; onClick: () => void }) {
  const text = t.classroom.roster;
  const { player, tablet } = pupil;
  const shared =
    tablet !== null && view.pupils.some((other) => other !== pupil && other.tablet === tablet && !other.removed);
  const worry =
    (tablet === null && !pupil.removed && text.needsDevice) ||
    (isOffline(pupil) && text.offline) ||
    (hasNotTraded(view, pupil) && text.notTraded);
  const notes = [
    player.bot && !pupil.removed && text.stoodIn,
    pupil.awaited && text.theirTurn,
    pupil.talking && text.talking,
    pupil.swaps > 0 && text.swaps(pupil.swaps),
    view.rounds > 0 && text.points(pupil.total),
    !pupil.seated && !pupil.removed && stageOf(view) === "playing" && text.nextGame,
    shared && text.tablet(tablet + 1),
  ];
  return (
    <li>
      <button type="button" class={classes("chip", { worry: !!worry, away: isOffline(pupil) })} onClick={onClick}>
        <Animal animal={player.animal} />
        <span>
          <bdi>{nameOf(player)}</bdi>
          {worry && <b class="flag">{worry}</b>}
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
    </li>
  );
}
