import { useState } from "preact/hooks";
import { type Holder, LONGEST_NAME, type Problem, type PupilDevice } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { gameOf } from "../../games/registry";
import { nameOf } from "../../games/shared/players";
import { TeamMark } from "../../games/shared/TeamMark";
import { animalName, explain, t } from "../../messages";
import { Button, RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { OwnPond } from "../../ui/pond/OwnPond";
import { useSecondTap } from "../../ui/useSecondTap";
import { useSpoken } from "../../ui/voice";
import { usePonds } from "./usePonds";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import lobbyStyles from "./lobby.module.css";

interface Props {
  code: string;
  device: PupilDevice;
  /** For a parent who plays too. */
  mayStart: boolean;
  send: Send;
  onAdd?: () => void;
}

/** In the class, with no game dealt. */
export function Waiting({ code, device, mayStart, send, onAdd }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const dropSecondTap = useSecondTap();
  const animals = device.pupils.map(({ player }) => player.animal);
  const ponds = usePonds(code, device.playing === "go-fish" ? animals.join() : null);
  const edited = device.pupils.find(({ number }) => number === editing);
  const wait = device.family ? t("classroom.pupil.waitForAll") : t("classroom.pupil.wait");
  useSpoken(`${t("classroom.pupil.welcome", { names: device.pupils.map(({ player }) => nameOf(player)) })} ${wait}`);

  return (
    <div class={lobbyStyles.waiting} onClickCapture={dropSecondTap}>
      <ul class={lobbyStyles.holders}>
        {device.pupils.map(({ number, player, team }) => (
          <li key={number}>
            <button
              type="button"
              class={classes(formStyles.option, lobbyStyles.option)}
              onClick={() => setEditing(number)}
            >
              <Animal animal={player.animal} class={lobbyStyles.animal} />
              <span>
                <bdi>{nameOf(player)}</bdi> <Icon name="pencil" class={lobbyStyles.icon} />
                <span class={textStyles.screenReaderOnly}>{t("classroom.pupil.change")}</span>
              </span>
            </button>
            {team !== null && <TeamMark team={team} />}
          </li>
        ))}
      </ul>
      <p class={textStyles.prompt} role="status">
        <Ornament name="hourglass-not-done" class={textStyles.pointing} />
        {wait}
      </p>
      {mayStart && (
        <Button primary onClick={() => send({ kind: "deal", table: null })}>
          <Icon name="play" />
          {gameOf({ kind: device.playing }).classroom.text().deal}
        </Button>
      )}
      {device.mates.length > 0 && (
        <div class={lobbyStyles.mates}>
          {device.table !== null && !device.family && (
            <strong>{t("classroom.pupil.table", { table: device.table })}</strong>
          )}
          {device.mates.map((mate) => (
            <Animal key={mate.animal} animal={mate.animal} alt={nameOf(mate)} class={lobbyStyles.animal} />
          ))}
        </div>
      )}
      {animals.map((animal) => {
        const pond = ponds[animal];
        return (
          !!pond?.fish && (
            <div key={animal} class={lobbyStyles.pond}>
              <Animal animal={animal} alt={animalName(animal)} />
              <OwnPond pond={pond} />
            </div>
          )
        );
      })}
      {onAdd && (
        <Button quiet onClick={onAdd}>
          <Icon name="people" />
          {t("classroom.pupil.addPupil")}
        </Button>
      )}
      {edited && <OwnName pupil={edited} send={send} onClose={() => setEditing(null)} />}
    </div>
  );
}

function OwnName({ pupil, send, onClose }: { pupil: Holder; send: Send; onClose: () => void }) {
  return (
    <Dialog title={animalName(pupil.player.animal)} onClose={onClose}>
      <NameField label={t("classroom.pupil.name")} pupil={pupil} send={send} onDone={onClose} />
      <Button wide quiet onClick={() => send({ kind: "step-out", pupil: pupil.number })}>
        <Icon name="undo" />
        {t("classroom.pupil.otherAnimal")}
      </Button>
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
    <form class={lobbyStyles.nameField} onSubmit={rename}>
      <label class={formStyles.entry}>
        {label}
        <input
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <RoundButton type="submit" primary aria-label={t("common.done")}>
        <Icon name="check" />
      </RoundButton>
      {refusal && <p role="alert">{explain(refusal)}</p>}
    </form>
  );
}
