import { t } from "../locales";
import { ANIMALS } from "../net/protocol";
import { Choice } from "../ui/controls";
import { Animal } from "../ui/Picture";

export const ALL_ANIMALS = Object.keys(ANIMALS);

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
      class="animals"
      label={t.players.pickAnimal}
      options={ALL_ANIMALS.filter((animal) => !taken.includes(animal))}
      show={(animal) => <Animal animal={animal} alt={t.animal(animal)} />}
    />
  );
}
