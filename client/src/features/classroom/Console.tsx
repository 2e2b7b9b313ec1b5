import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LeadView, RoomLesson } from "../../backend/protocol";
import { gameOf } from "../../games/registry";
import { isOffline, presentIn } from "../../games/shared/classroom";
import { t } from "../../messages";
import { joinAddress, lessonPage, projectorAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Clock } from "../../ui/boards/Clock";
import { Check } from "../../ui/Check";
import { groupName, useGroups } from "../../ui/GroupChoice";
import { Notice, Toast } from "../../ui/Notice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useRunningClock } from "../../ui/useRunningClock";
import { Controls, Slides } from "./Controls";
import { gameIn, stageOf } from "./gameIn";
import { Invitation } from "./Invitation";
import { JoinHelp } from "./JoinHelp";
import { PupilDialog } from "./PupilDialog";
import { RoomActions } from "./RoomActions";
import { Roster } from "./Roster";
import { RoundCount } from "./RoundCount";
import { useLeading } from "./useLeading";
import { useRoomLesson } from "./useRoomLesson";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Console.module.css";

export function Console({ code: typed }: { code: string }) {
  const { view, unnamed, naming, clock, problems, send, sendUnasked, question, joinInfo } = useLeading(
    typed,
    "teacher",
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const [helping, setHelping] = useState(false);
  const { lesson, roundsUnseen } = useRoomLesson(view);
  if (!view) return <Notice problem={problems.connection} />;

  const { code } = view;
  const title = [spacedCode(code), lesson?.settings.name || titleOf(view, lesson), lesson?.run.name];
  const back = lesson?.own ? lessonPage(lesson.id) : "#/";
  // Its dialog edits the name that the class sees, which must not begin as the teacher's own.
  const [pupil, named] = [unnamed, view].map((each) => each?.pupils.find(({ number }) => number === chosen));
  const gathering = stageOf(view) === "gathering";
  const joining = (
    <Panel key="joining" title={t("classroom.console.joining")}>
      <Invitation code={code} joinInfo={joinInfo} />
      <div class={pageStyles.actions}>
        <Button onClick={() => setHelping(true)}>
          <Icon name="help" />
          {t("classroom.help.title")}
        </Button>
        <Button href={joinAddress(code)}>{t("classroom.console.playHere")}</Button>
      </div>
    </Panel>
  );
  const projecting = (
    <Panel key="projecting" title={t("classroom.console.projector")}>
      <div class={pageStyles.actions}>
        <Button href={projectorAddress(code)}>
          <Icon name="screen" />
          {t("classroom.console.showHere")}
        </Button>
        <Button href={projectorAddress(code)} target="_blank" rel="noreferrer">
          {t("classroom.console.showInWindow")}
        </Button>
      </div>
      <fieldset class={formStyles.field}>
        <legend>{t("classroom.console.showing")}</legend>
        <div class={pageStyles.actions}>
          <Slides view={view} send={send} />
        </div>
      </fieldset>
    </Panel>
  );
  const lobby = <div class={pageStyles.twoColumns}>{[joining, projecting]}</div>;

  return (
    <Page title={title.filter(Boolean).join(" · ")} back={back}>
      <div class={styles.commandBar}>
        <div class={pageStyles.actions}>
          <Controls view={view} send={send} />
        </div>
        <ClassSummary view={view} clock={clock}>
          <RoundCount view={view} lesson={lesson} roundsUnseen={roundsUnseen} />
        </ClassSummary>
      </div>
      {gathering && lobby}
      <Roster view={view} send={send} onChoose={setChosen}>
        {naming && <Check label={t("children.hideNames")} checked={naming.hidden} onChange={naming.hide} />}
      </Roster>
      {!gathering && lobby}
      {lesson !== undefined && (
        <RoomActions code={code} view={view} lesson={lesson} back={back} send={send} sendUnasked={sendUnasked} />
      )}
      {pupil && (
        <PupilDialog
          key={chosen}
          view={view}
          pupil={pupil}
          name={named?.player.name}
          send={send}
          onClose={() => setChosen(null)}
        />
      )}
      {helping && <JoinHelp view={view} joinInfo={joinInfo} onClose={() => setHelping(false)} />}
      {question}
      <Toast problems={problems} />
    </Page>
  );
}

function titleOf({ setup }: LeadView, lesson?: RoomLesson | null) {
  const game = lesson?.settings.game;
  return game ? gameOf(game).planning.titleOf(game) : gameOf(setup.game).titleOf(setup.game);
}

function CountsFor({ view: { code, setup } }: { view: LeadView }) {
  const { groups, current } = useGroups(setup.game.group, code);
  const group = groups?.find(({ id }) => id === setup.game.group);
  if (group) return <span>{t("classroom.console.countsFor", { name: groupName(group) })}</span>;
  return current ? <span>{t("classroom.console.countsForNone")}</span> : null;
}

function ClassSummary({ view, clock, children }: { view: LeadView; clock: number; children: ComponentChildren }) {
  const running = stageOf(view) === "playing";
  const { timeOf, isLeftOut } = gameIn(view);
  const now = useRunningClock(clock, running && !view.switches.frozen && !!timeOf);
  const time = timeOf?.(view, now);
  const offline = view.pupils.filter(isOffline).length;
  const stuck = view.tables.filter((table) => table.stuck).map(({ table }) => table);
  const leftOut = view.pupils.filter((pupil) => isLeftOut?.(view, pupil)).length;
  return (
    <div class={styles.summary}>
      {running && time && <Clock {...time} />}
      <p role="status">
        {children}
        <span>{t("classroom.console.here", { pupils: presentIn(view).length })}</span>
        <CountsFor view={view} />
        {view.switches.frozen && <b>{t("classroom.console.frozen")}</b>}
        {offline > 0 && <b>{t("classroom.console.offline", { pupils: offline })}</b>}
        {stuck.length > 0 && <b>{t("classroom.console.stuck", { tables: stuck })}</b>}
        {leftOut > 0 && <b>{t("classroom.console.notTraded", { pupils: leftOut })}</b>}
      </p>
    </div>
  );
}
