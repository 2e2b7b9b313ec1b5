import { ANIMALS } from "../../backend/protocol";
import { animalName, t } from "../../messages";
import { Choice } from "../../ui/controls";
import { Animal } from "../../ui/Picture";
import formStyles from "../../ui/forms.module.css";

export const ALL_ANIMALS = Object.keys(ANIMALS);
// A class needs them all. A child alone would only be slowed down.
const FAVORITES = ALL_ANIMALS.slice(0, 24);

export function AnimalChoice({
  taken = [],
  ...props
}: {
  value: string;
  taken?: string[];
  onChange: (animal: string) => void;
}) {
  return (
    <Choice
      {...props}
      class={formStyles.animals}
      label={t("players.pickAnimal")}
      options={FAVORITES.filter((animal) => !taken.includes(animal))}
      show={(animal) => <Animal animal={animal} alt={animalName(animal)} />}
    />
  );
}
