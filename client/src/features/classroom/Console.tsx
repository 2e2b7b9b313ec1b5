import { useState } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import type { LeadView } from "../../backend/protocol";
import { goalOf } from "../../games/gofish/levels";
import { t } from "../../messages";
import { Clock } from "../../ui/boards";
import { Notice, Toast } from "../../ui/Notice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { joinAddress, NEW_CLASS, projectorAddress, spacedCode } from "./addresses";
import { Controls, Slides } from "./Controls";
import { Invitation, useReach } from "./Invitation";
import { JoinHelp } from "./JoinHelp";
import { PupilDialog } from "./PupilDialog";
import { RoomActions } from "./RoomActions";
import { Roster } from "./Roster";
import { hasNotTraded, isOffline, presentIn, stageOf, timeOf } from "./stage";
import { useClass, useRunningClock } from "./useClass";

export function Console({ desk, code }: { desk: Desk; code: string }) {
  const { view, clock, trouble, failure, send } = useClass<LeadView>(code, "teacher");
  const reaching = useReach(code);
  const [chosen, setChosen] = useState<number | null>(null);
  const [helping, setHelping] = useState(false);
  const text = t.classroom.console;
  if (!view) return <Notice problem={trouble} />;

  const { game } = view.setup;
  const pupil = view.pupils.find(({ number }) => number === chosen);
  const gathering = stageOf(view) === "gathering";
  const joining = (
    <Panel key="joining" title={text.joining}>
      <Invitation code={code} reaching={reaching} />
      <div class="actions">
        <button type="button" class="button" onClick={() => setHelping(true)}>
          <Icon name="help" />
          {t.classroom.help.title}
        </button>
        <a class="button" href={joinAddress(code)}>
          {text.playHere}
        </a>
      </div>
    </Panel>
  );
  const projecting = (
    <Panel key="projecting" title={text.projector}>
      <div class="actions">
        <a class="button" href={projectorAddress(code)}>
          <Icon name="screen" />
          {text.showHere}
        </a>
        <a class="button" href={projectorAddress(code)} target="_blank" rel="noreferrer">
          {text.showInWindow}
        </a>
      </div>
      <fieldset class="field">
        <legend>{text.showing}</legend>
        <div class="actions">
          <Slides view={view} send={send} />
        </div>
      </fieldset>
    </Panel>
  );
  const lobby = <div class="two-columns">{[joining, projecting]}</div>;

  return (
    <Page title={`${spacedCode(code)} · ${game.kind === "trading" ? t.trading.name : goalOf(game)}`} back={NEW_CLASS}>
      <div class="command-bar">
        <div class="actions">
          <Controls view={view} send={send} />
        </div>
        <Glance view={view} clock={clock} />
      </div>
      {gathering && lobby}
      <Roster view={view} send={send} onChoose={setChosen} />
      {!gathering && lobby}
      <RoomActions desk={desk} code={code} view={view} send={send} />
      {pupil && <PupilDialog key={chosen} view={view} pupil={pupil} send={send} onClose={() => setChosen(null)} />}
      {helping && <JoinHelp view={view} reaching={reaching} onClose={() => setHelping(false)} />}
      <Toast trouble={trouble} failure={failure} />
    </Page>
  );
}

function Glance({ view, clock }: { view: LeadView; clock: number }) {
  const text = t.classroom.console;
  const running = stageOf(view) === "playing";
  const time = timeOf(view, useRunningClock(clock, running && !view.switches.frozen && !!view.market));
  const offline = view.pupils.filter(isOffline).length;
  const stuck = view.tables.filter((table) => table.stuck).map(({ table }) => table);
  const leftOut = view.pupils.filter((pupil) => hasNotTraded(view, pupil)).length;
  return (
    <div class="glance">
      {running && time && <Clock {...time} />}
      <p role="status">
        <span>{text.here(presentIn(view).length)}</span>
        {view.switches.frozen && <b>{text.frozen}</b>}
        {offline > 0 && <b>{text.offline(offline)}</b>}
        {stuck.length > 0 && <b>{text.stuck(stuck)}</b>}
        {leftOut > 0 && <b>{text.notTraded(leftOut)}</b>}
      </p>
    </div>
  );
}
