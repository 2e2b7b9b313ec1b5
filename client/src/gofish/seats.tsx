import { t } from "../locales";
import type { GoFishView } from "../net/protocol";
import { Animal, Ornament } from "../ui/Picture";
import { CardBack, Sets } from "./cards";

const BACKS_SHOWN = 7;

interface SeatProps {
  seat: number;
  animal: string;
  table: GoFishView;
  active: boolean;
}

export function Rival({
  chosen,
  beckoning,
  onAsk,
  ...props
}: SeatProps & { chosen: boolean; beckoning: boolean; onAsk?: () => void }) {
  const { seat, animal, table, active } = props;
  const size = table.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: Math.min(size, BACKS_SHOWN) }, (_, place) => place);
  return (
    <div class="rival">
      <button
        type="button"
        class={`perch${active ? " active" : ""}${chosen ? " chosen" : ""}${beckoning && onAsk ? " beckoning" : ""}`}
        aria-label={`${t.goFish.askPlayer(t.animal(animal))}, ${t.goFish.cards(size)}`}
        aria-pressed={chosen}
        disabled={!onAsk}
        onClick={onAsk}
        data-spot={`seat-${seat}`}
      >
        <Animal animal={animal} />
        <span class="backs">
          {backs.map((place) => (
            <i key={place} style={{ transform: `rotate(${(place - (backs.length - 1) / 2) * 13}deg)` }} />
          ))}
          {size > 0 && <b>{size}</b>}
        </span>
        <span class="name">
          {t.animal(animal)}
          <Score sets={table.sets[seat]?.length ?? 0} />
        </span>
      </button>
      <SetsOf {...props} />
    </div>
  );
}

export function MySeat(props: SeatProps) {
  const { seat, animal, table, active } = props;
  return (
    <div class="my-seat">
      <div class={`perch${active ? " active" : ""}`}>
        <Animal animal={animal} />
        <span class="name">
          {t.animal(animal)}
          <Score sets={table.sets[seat]?.length ?? 0} />
        </span>
      </div>
      <SetsOf {...props} />
    </div>
  );
}

export function Stock({ size }: { size: number }) {
  return (
    <div class={`stock${size ? "" : " empty"}`} role="img" aria-label={t.goFish.stock(size)} data-spot="stock">
      {size > 0 && <CardBack />}
      <b>{size}</b>
    </div>
  );
}

function SetsOf({ seat, animal, table }: SeatProps) {
  return <Sets seat={seat} sets={table.sets[seat] ?? []} owner={t.animal(animal)} target={table.rules.target} />;
}

export function Score({ sets }: { sets: number }) {
  return (
    <span class="score" role="img" aria-label={t.goFish.sets(sets)}>
      <Ornament name="glowing-star" />
      {sets}
    </span>
  );
}
