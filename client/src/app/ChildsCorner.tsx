/** The top of the home page: who is playing, their pond, and the button that starts their game. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepPonds, lastPonds } from "../backend/children";
import type { Child } from "../backend/protocol";
import { childsGame } from "../games/registry";
import { AnimalChoice } from "../games/shared/AnimalChoice";
import { animalName, t } from "../messages";
import { nextGameAddress } from "../ui/addresses";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Option } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Animal, Icon, Ornament } from "../ui/Picture";
import { EMPTY_POND, OwnPond, Shoals } from "../ui/pond/OwnPond";
import formStyles from "../ui/forms.module.css";
import styles from "./ChildsCorner.module.css";

interface Props {
  /** Null until Python has answered. */
  family: Child[] | null;
  animal: string;
  onChoose: (animal: string) => void;
  /** Goes under Play. */
  children: ComponentChildren;
}

export function ChildsCorner({ family, animal, onChoose, children }: Props) {
  const [open, setOpen] = useState<"animals" | "fish" | null>(null);
  useEffect(() => {
    if (family) keepPonds(family);
  }, [family]);

  const ponds = family ? Object.fromEntries(family.map(({ member, pond }) => [member.animal, pond])) : lastPonds();
  const childOf = (wanted: string) => family?.find(({ member }) => member.animal === wanted);
  const nameOf = (each: string) => childOf(each)?.member.label || animalName(each);
  const [pond, next] = [ponds[animal] ?? EMPTY_POND, childOf(animal)?.next];
  const animals = [...new Set([...Object.keys(ponds), animal])];
  const close = () => setOpen(null);

  function choose(chosen: string) {
    onChoose(chosen);
    close();
  }

  return (
    <div class={styles.corner}>
      <div class={styles.own}>
        <fieldset class={styles.family} data-many={animals.length > 2 || undefined} aria-label={t("children.home.who")}>
          {animals.map((each) => (
            <Option
              key={each}
              class={styles.child}
              chosen={each === animal}
              onClick={() => (each === animal ? setOpen("animals") : onChoose(each))}
            >
              <Animal animal={each} />
              <bdi>{nameOf(each)}</bdi>
            </Option>
          ))}
          <button
            type="button"
            class={classes(formStyles.option, styles.child)}
            aria-label={t("children.home.another")}
            onClick={() => setOpen("animals")}
          >
            <Icon name="plus" />
          </button>
        </fieldset>
        <button type="button" class={styles.pond} onClick={() => setOpen("fish")}>
          <OwnPond key={animal} pond={pond} />
          {pond.fish > 0 && (
            <span class={styles.count} aria-hidden="true">
              <Ornament name="fish" />
              {pond.fish}
            </span>
          )}
        </button>
      </div>
      <div class={styles.ways}>
        <Button primary big class={styles.play} href={nextGameAddress(animal)}>
          <Icon name="play" />
          <span>
            {t("children.home.play")}
            {next && <small>{childsGame.levelTitle(next.level)}</small>}
          </span>
        </Button>
        {children}
      </div>
      {open === "animals" && (
        <Dialog title={t("children.home.who")} onClose={close}>
          <AnimalChoice value={animal} onChange={choose} />
        </Dialog>
      )}
      {open === "fish" && (
        <Dialog title={t("children.pond.title", { name: nameOf(animal) })} onClose={close}>
          <p>{pond.fish ? t("children.pond.fish", { count: pond.fish }) : t("children.pond.empty")}</p>
          <Shoals pond={pond} />
        </Dialog>
      )}
    </div>
  );
}
