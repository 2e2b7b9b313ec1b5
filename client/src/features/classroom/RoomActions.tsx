/** What a teacher does to the room itself. */

import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { LeadView, RoomLesson } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { homePage, useJoinAddresses } from "../../backend/useJoinAddresses";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { groupAddress, reportAddress, ticketAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Panel } from "../../ui/Page";
import { Icon, type IconName } from "../../ui/Picture";
import { Qr } from "../../ui/Qr";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ChangeSettings } from "./ChangeSettings";
import { ChooseLesson } from "./ChooseLesson";
import { stageOf } from "./gameIn";
import { NextClass } from "./NextClass";
import { OtherWays } from "./OtherWays";
import { carryOut } from "./useLeading";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./RoomActions.module.css";

interface Props {
  code: string;
  view: LeadView;
  send: Send;
}

interface ActionsProps extends Props {
  lesson: RoomLesson | null;
  /** Where the console leads back to. */
  back: string;
  sendUnasked: Send;
}

type Asked = "change" | "lesson" | "device" | "next" | "delete";

export function RoomActions({ code, view, lesson, back, send, sendUnasked }: ActionsProps) {
  const [asked, setAsked] = useState<Asked | null>(null);
  const { problem, run } = useJob();
  const playing = stageOf(view) === "playing";
  const close = () => setAsked(null);
  const button = (what: Asked, icon: IconName, label: string, disabled = false) => (
    <Button disabled={disabled} onClick={() => setAsked(what)}>
      <Icon name={icon} />
      {label}
    </Button>
  );

  async function remove() {
    close();
    await backend.deleteClass(code);
    location.replace(back);
  }

  return (
    <Panel title={t("classroom.room.title")}>
      <div class={pageStyles.actions}>
        <Button href={reportAddress(code)}>
          <Icon name="chart" />
          {t("progress.title")}
        </Button>
        {lesson?.own && view.setup.game.group && (
          <Button href={groupAddress(view.setup.game.group)}>
            <Icon name="pencil" />
            {t("progress.whoIsWho")}
          </Button>
        )}
        {button("change", "sliders", t(lesson ? "classroom.lesson.change" : "classroom.room.change"), playing)}
        {lesson && button("lesson", "again", t("classroom.lesson.choose"), playing)}
        <OtherWays view={view} />
        {button("device", "screen", t("classroom.room.device"))}
        {button("next", "people", t("classroom.room.next"))}
        {button("delete", "close", t("classroom.room.delete"))}
      </div>
      <Check
        label={t("classroom.room.lock")}
        checked={view.switches.locked}
        onChange={(on) => send({ kind: "lock", on })}
      />
      <Warning problem={problem} />
      {asked === "change" && <ChangeSettings view={view} lesson={lesson} send={send} onClose={close} />}
      {asked === "lesson" && <ChooseLesson code={code} own={!!lesson?.own} onClose={close} />}
      {asked === "device" && <OtherDevice code={code} view={view} send={send} onClose={close} />}
      {asked === "next" && <NextClass view={view} lesson={lesson} send={sendUnasked} onClose={close} />}
      {asked === "delete" && (
        <Confirm
          question={t(lesson ? "classroom.lesson.deleteQuestion" : "classroom.room.deleteQuestion")}
          yes={t("classroom.room.delete")}
          no={t("classroom.room.cancel")}
          onYes={() => run(remove)}
          onNo={close}
        />
      )}
    </Panel>
  );
}

/** The link is made only on request, and works once, since the console may be mirrored on the projector. */
function OtherDevice({ code, view, send, onClose }: Props & { onClose: () => void }) {
  const [link, setLink] = useState<{ to: string; helpers: number } | null>(null);
  const { busy, problem, run } = useJob();

  async function invite(duty: LeadView["duty"]) {
    const ticket = randomId().slice(0, 16);
    await carryOut(send, { kind: "invite", ticket, duty });
    setLink({ to: ticketAddress(code, duty, ticket), helpers: view.helpers });
  }

  return (
    <Dialog title={t("classroom.room.device")} onClose={onClose}>
      {link?.helpers === view.helpers ? (
        <TicketLink code={code} to={link.to} />
      ) : (
        <>
          <p class={textStyles.warning}>{t("classroom.room.hideProjector")}</p>
          <Button wide disabled={busy} onClick={() => run(() => invite("teacher"))}>
            {t("classroom.room.inviteTeacher")}
          </Button>
          <Button wide disabled={busy} onClick={() => run(() => invite("projector"))}>
            {t("classroom.room.inviteProjector")}
          </Button>
        </>
      )}
      {view.helpers > 0 && (
        <Button wide onClick={() => run(() => carryOut(send, { kind: "dismiss" }).then(() => setLink(null)))}>
          {t("classroom.room.dismiss", { count: view.helpers })}
        </Button>
      )}
      <Warning problem={problem} />
    </Dialog>
  );
}

function TicketLink({ code, to }: { code: string; to: string }) {
  const { network, address, problem } = useJoinAddresses(code);
  return (
    <div class={styles.ticket}>
      <p>{t("classroom.room.openOnce")}</p>
      {address && <Qr text={address.url + to} label={t("classroom.room.device")} class={styles.qr} />}
      {network && <code>{(address?.url ?? homePage()) + to}</code>}
      <Warning problem={problem} />
    </div>
  );
}
