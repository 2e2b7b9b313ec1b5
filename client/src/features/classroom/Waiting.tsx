import { useState } from "preact/hooks";
import { type Holder, LONGEST_NAME, type Problem, type PupilDevice } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { gameOf } from "../../games/registry";
import { nameOf } from "../../games/shared/players";
import { TeamMark } from "../../games/shared/TeamMark";
import { animalName, explain, t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { useSecondTap } from "../../ui/useSecondTap";
import { useSpoken } from "../../ui/voice";

interface Props {
  device: PupilDevice;
  /** For a parent who plays too. */
  mayStart: boolean;
  send: Send;
  onAdd?: () => void;
}

/** In the class, with no game dealt. */
export function Waiting({ device, mayStart, send, onAdd }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const dropSecondTap = useSecondTap();
  const edited = device.pupils.find(({ number }) => number === editing);
  const wait = device.family ? t("classroom.pupil.waitForAll") : t("classroom.pupil.wait");
  useSpoken(`${t("classroom.pupil.welcome", { names: device.pupils.map(({ player }) => nameOf(player)) })} ${wait}`);

  return (
    <div class="waiting" onClickCapture={dropSecondTap}>
      <ul class="holders">
        {device.pupils.map(({ number, player, team }) => (
          <li key={number}>
            <button type="button" class="option" onClick={() => setEditing(number)}>
              <Animal animal={player.animal} />
              <span>
                <bdi>{nameOf(player)}</bdi> <Icon name="pencil" />
                <span class="unseen">{t("classroom.pupil.change")}</span>
              </span>
            </button>
            {team !== null && <TeamMark team={team} />}
          </li>
        ))}
      </ul>
      <p class="prompt" role="status">
        <Ornament name="hourglass-not-done" class="pointing" />
        {wait}
      </p>
      {mayStart && (
        <button type="button" class="button primary" onClick={() => send({ kind: "deal", table: null })}>
          <Icon name="play" />
          {gameOf({ kind: device.playing }).classroom.text().deal}
        </button>
      )}
      {device.mates.length > 0 && (
        <div class="mates">
          {device.table !== null && !device.family && (
            <strong>{t("classroom.pupil.table", { table: device.table })}</strong>
          )}
          {device.mates.map((mate) => (
            <Animal key={mate.animal} animal={mate.animal} alt={nameOf(mate)} />
          ))}
        </div>
      )}
      {onAdd && (
        <button type="button" class="button quiet" onClick={onAdd}>
          <Icon name="people" />
          {t("classroom.pupil.addPupil")}
        </button>
      )}
      {edited && <OwnName pupil={edited} send={send} onClose={() => setEditing(null)} />}
    </div>
  );
}

function OwnName({ pupil, send, onClose }: { pupil: Holder; send: Send; onClose: () => void }) {
  return (
    <Dialog title={animalName(pupil.player.animal)} onClose={onClose}>
      <NameField label={t("classroom.pupil.name")} pupil={pupil} send={send} onDone={onClose} />
      <button type="button" class="button wide quiet" onClick={() => send({ kind: "step-out", pupil: pupil.number })}>
        <Icon name="undo" />
        {t("classroom.pupil.otherAnimal")}
      </button>
    </Dialog>
  );
}

interface NameProps {
  label: string;
  pupil: Pick<Holder, "number" | "player">;
  send: Send;
  onDone: () => void;
}

export function NameField({ label, pupil, send, onDone }: NameProps) {
  const [name, setName] = useState(pupil.player.name);
  const [refusal, setRefusal] = useState<Problem | null>(null);

  async function rename(event: Event) {
    event.preventDefault();
    const refused = await send({ kind: "rename", pupil: pupil.number, name });
    setRefusal(refused);
    if (!refused) onDone();
  }

  return (
    <form class="name-field" onSubmit={rename}>
      <label class="entry">
        {label}
        <input
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="round go" aria-label={t("common.done")}>
        <Icon name="check" />
      </button>
      {refusal && <p role="alert">{explain(refusal)}</p>}
    </form>
  );
}
