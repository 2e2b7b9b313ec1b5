import type { Attend, Command, LeadView, PupilRow } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { animalName, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { gameIn } from "./gameIn";
import { NameField } from "./Waiting";
import textStyles from "../../ui/text.module.css";

interface Props {
  view: LeadView;
  pupil: PupilRow;
  /** As the console shows it. */
  name?: string;
  send: Send;
  onClose: () => void;
}

export function PupilDialog({ view, pupil, name, send, onClose }: Props) {
  const { number, player } = pupil;
  const title = [name !== player.name && name, animalName(player.animal)].filter(Boolean).join(" · ");
  const { Destinations, PupilSettings } = gameIn(view);
  const order = (command: Command) => send(command).then((refusal) => refusal || onClose());
  const moveTo = (to: number) => order({ kind: "move-pupil", pupil: number, to });
  const action = (kind: Attend["action"]) => (
    <Button wide onClick={() => order({ kind: "attend", pupil: number, action: kind })}>
      {t(`classroom.pupilActions.actions.${kind}`)}
    </Button>
  );
  const sharing = view.pupils.filter(({ tablet, removed }) => tablet !== null && tablet === pupil.tablet && !removed);
  const row = view.tables.find(({ pupils }) => pupils.includes(number));

  async function releaseAll() {
    for (const each of sharing) if (await send({ kind: "attend", pupil: each.number, action: "release" })) return;
    onClose();
  }

  if (pupil.removed) {
    return (
      <Dialog title={title} onClose={onClose}>
        <NameField label={t("classroom.pupilActions.name")} pupil={pupil} send={send} onDone={() => undefined} />
        {action("readmit")}
        <Button wide onClick={() => order({ kind: "step-out", pupil: number })}>
          {t("classroom.pupilActions.forget")}
        </Button>
      </Dialog>
    );
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {pupil.tablet === null && (
        <p class={textStyles.warning}>
          {t("classroom.pupilActions.waitsForDevice", { animal: animalName(player.animal) })}
        </p>
      )}
      <Destinations view={view} game={view.setup.game} pupil={pupil} onMove={moveTo} />
      {!pupil.seated && row?.stage === "playing" && (
        <Button wide onClick={() => order({ kind: "deal", table: row.table })}>
          {t("classroom.pupilActions.dealIn", { table: row.table })}
        </Button>
      )}
      {pupil.awaited && action("skip")}
      {action(player.bot ? "give-back" : "seat-bot")}
      {pupil.tablet !== null && action("release")}
      {sharing.length > 1 && (
        <Button wide onClick={releaseAll}>
          {t("classroom.pupilActions.releaseAll")}
        </Button>
      )}
      {action("remove")}
      <NameField label={t("classroom.pupilActions.name")} pupil={pupil} send={send} onDone={onClose} />
      {PupilSettings && <PupilSettings pupil={pupil} send={send} />}
    </Dialog>
  );
}
