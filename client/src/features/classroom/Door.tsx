import { useState } from "preact/hooks";
import type { Door, Problem } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { animalName, explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { sound, useSpoken } from "../../ui/voice";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import lobbyStyles from "./lobby.module.css";

/** Joining is one tap on an animal. */
export function AnimalDoor({ door, send, onIn }: { door: Door; send: Send; onIn?: (animal: string) => void }) {
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [all, setAll] = useState(false);
  // An animal that is taken leaves a gap, so that the others do not move under a finger.
  const [places] = useState(() => ({ animals: door.animals, familiar: door.familiar }));
  const few = places.familiar > 0 && !all;
  const shown = few
    ? Array.from(new Set([...places.animals.slice(0, places.familiar), ...door.animals.slice(0, door.familiar)]))
    : Array.from(new Set([...places.animals, ...door.animals]));
  const shut = door.removed
    ? t("classroom.pupil.removed")
    : door.locked
      ? t("classroom.pupil.locked")
      : t("classroom.pupil.full");
  const open = door.animals.length > 0;
  const prompt = refusal ? explain(refusal) : open || door.waiting.length ? t("classroom.pupil.pickAnimal") : shut;
  useSpoken(prompt);

  async function enter(animal: string) {
    const refused = await send({ kind: "enter", animal, name: "" });
    setRefusal(refused);
    if (refused) return;
    sound("win");
    onIn?.(animal);
  }

  const button = (animal: string, free: boolean) => (
    <button
      key={animal}
      type="button"
      class={classes(formStyles.option, lobbyStyles.option)}
      aria-label={animalName(animal)}
      disabled={!free}
      onClick={() => enter(animal)}
    >
      <Animal animal={animal} />
    </button>
  );

  return (
    <div class={lobbyStyles.door}>
      <p class={textStyles.prompt} role="status">
        <Ornament
          name={open || door.waiting.length ? "backhand-index-pointing-down" : "raised-hand"}
          class={textStyles.pointing}
        />
        {prompt}
      </p>
      {door.waiting.length > 0 && (
        <fieldset class={classes(formStyles.field, lobbyStyles.waitingSeats)}>
          <legend>{t("classroom.pupil.isThisYou")}</legend>
          <div class={classes(formStyles.animals, lobbyStyles.animals)}>
            {door.waiting.map((animal) => button(animal, true))}
          </div>
        </fieldset>
      )}
      {open && (
        <div class={classes(formStyles.animals, lobbyStyles.animals)}>
          {shown.map((animal) => button(animal, door.animals.includes(animal)))}
        </div>
      )}
      {open && few && !(door.roster && door.familiar > 0) && (
        <Button quiet onClick={() => setAll(true)}>
          <Icon name="plus" />
          {t("classroom.pupil.moreAnimals")}
        </Button>
      )}
    </div>
  );
}
