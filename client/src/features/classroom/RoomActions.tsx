/** What a teacher does to the room itself. */

import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { ProblemError } from "../../backend/problems";
import type { Command, LeadView } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { NEW_CLASS, reportAddress, ticketAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { Panel } from "../../ui/Page";
import { Icon, type IconName } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ClassForm } from "./ClassForm";
import { stageOf } from "./gameIn";
import { Qr, useJoinAddresses } from "./Invitation";
import { ToPaper } from "./ToPaper";
import dialogStyles from "../../ui/Dialog.module.css";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./RoomActions.module.css";

interface Props {
  code: string;
  view: LeadView;
  send: Send;
}

type Asked = "change" | "device" | "next" | "delete";

export function RoomActions({ code, view, send, sendUnasked }: Props & { sendUnasked: Send }) {
  const [asked, setAsked] = useState<Asked | null>(null);
  const { problem, run } = useJob();
  const close = () => setAsked(null);
  const button = (what: Asked, icon: IconName, disabled = false) => (
    <Button disabled={disabled} onClick={() => setAsked(what)}>
      <Icon name={icon} />
      {t(`classroom.room.${what}`)}
    </Button>
  );

  async function remove() {
    close();
    await backend.deleteClass(code);
    location.replace(NEW_CLASS);
  }

  return (
    <Panel title={t("classroom.room.title")}>
      <div class={pageStyles.actions}>
        <Button href={reportAddress(code)}>
          <Icon name="chart" />
          {t("progress.title")}
        </Button>
        {button("change", "sliders", stageOf(view) === "playing")}
        <ToPaper view={view} />
        {button("device", "screen")}
        {button("next", "people")}
        {button("delete", "close")}
      </div>
      <Check
        label={t("classroom.room.lock")}
        checked={view.switches.locked}
        onChange={(on) => send({ kind: "lock", on })}
      />
      <Warning problem={problem} />
      {asked === "change" && <Change view={view} send={send} onClose={close} />}
      {asked === "device" && <OtherDevice code={code} view={view} send={send} onClose={close} />}
      {asked === "next" && <NextClass view={view} send={sendUnasked} onClose={close} />}
      {asked === "delete" && (
        <Confirm
          question={t("classroom.room.deleteQuestion")}
          yes={t("classroom.room.delete")}
          no={t("classroom.room.cancel")}
          onYes={() => run(remove)}
          onNo={close}
        />
      )}
    </Panel>
  );
}

/** For a dialog, which shows a failure itself. */
async function carryOut(send: Send, command: Command) {
  const refused = await send(command);
  if (refused) throw new ProblemError(refused);
}

/** It says itself what is lost, so nothing more is asked. */
function NextClass({ view, send, onClose }: Omit<Props, "code"> & { onClose: () => void }) {
  const group = useGroupChoice(view.setup.game.group, view.code);
  const { problem, run } = useJob();

  async function reset() {
    await carryOut(send, { kind: "next-class", ...(await group.chosen()) });
    onClose();
  }

  return (
    <Confirm
      question={t("classroom.room.nextQuestion")}
      yes={t("classroom.room.next")}
      no={t("classroom.room.cancel")}
      onYes={() => run(reset)}
      onNo={onClose}
    >
      <GroupChoice {...group} />
      <p>{t("classroom.room.sentOut")}</p>
      <Warning problem={problem} />
    </Confirm>
  );
}

function Change({ view, send, onClose }: Omit<Props, "code"> & { onClose: () => void }) {
  const [setup, setSetup] = useState(view.setup);
  const group = useGroupChoice(view.setup.game.group, view.code);
  const { problem, run } = useJob();

  async function save() {
    await carryOut(send, { kind: "configure", setup: await group.applyTo(setup) });
    onClose();
  }

  return (
    <Dialog title={t("classroom.room.change")} onClose={onClose}>
      <ClassForm value={setup} onChange={setSetup} />
      <GroupChoice {...group} />
      <div class={dialogStyles.dialogFoot}>
        <Warning problem={problem} class={dialogStyles.warning} />
        <Button primary wide onClick={() => run(save)}>
          {t("common.done")}
        </Button>
      </div>
    </Dialog>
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
  const { network, address, problem } = useJoinAddresses(code, to);
  return (
    <div class={styles.ticket}>
      <p>{t("classroom.room.openOnce")}</p>
      {address && <Qr rows={address.qr} label={t("classroom.room.device")} class={styles.qr} />}
      {network && <code>{(address?.url ?? location.href.split("#")[0]) + to}</code>}
      <Warning problem={problem} />
    </div>
  );
}
