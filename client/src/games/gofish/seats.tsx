import type { GoFishScreen, GoFishView } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { Animal, Ornament } from "../../ui/Picture";
import type { ViewOf } from "../../ui/useStage";
import { animalAt, nameAt } from "../shared/players";
import { CardBack, NumberCard, Sets } from "./cards";
import { cardsIn } from "./terms";
import cardStyles from "../../ui/card.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./seats.module.css";

const BACKS_SHOWN = 7;

interface SeatProps {
  view: ViewOf<GoFishScreen>;
  seat: number;
}

interface OpponentProps extends SeatProps {
  active: boolean;
  chosen: boolean;
  beckoning: boolean;
  onAsk?: () => void;
}

export function Opponent({ view, seat, active, chosen, beckoning, onAsk }: OpponentProps) {
  const { table, hands } = view.screen;
  const size = table.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: Math.min(size, BACKS_SHOWN) }, (_, place) => place);
  const score = view.screen.together ? [] : [t("gofish.sets", { count: table.sets[seat]?.length ?? 0 })];
  const wanted = beckoning && onAsk;
  return (
    <div class={styles.opponent}>
      <button
        type="button"
        class={classes(styles.seat, active && styles.active, chosen && styles.chosen, wanted && styles.beckoning)}
        aria-label={[
          t("gofish.askPlayer", { name: nameAt(view.seats, seat) }),
          t("gofish.cards", { count: size }),
          ...score,
        ].join(", ")}
        aria-pressed={chosen}
        disabled={!onAsk}
        onClick={onAsk}
        data-spot={`seat-${seat}`}
      >
        <Animal animal={animalAt(view.seats, seat)} class={styles.animal} />
        {!hands && (
          <span class={styles.backs}>
            {backs.map((place) => (
              <i key={place} style={{ transform: `rotate(${(place - (backs.length - 1) / 2) * 13}deg)` }} />
            ))}
            {size > 0 && <b>{size}</b>}
          </span>
        )}
        <Name view={view} seat={seat} />
        {wanted && <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.pointing)} />}
      </button>
      {hands && <Spread view={view} seat={seat} />}
      <SetsOf view={view} seat={seat} />
    </div>
  );
}

export function OwnSeat({ view, seat, active }: SeatProps & { active: boolean }) {
  return (
    <div class={classes(styles.seat, active && styles.active)}>
      <Animal animal={animalAt(view.seats, seat)} class={styles.animal} />
      <Name view={view} seat={seat} />
    </div>
  );
}

export function Name({ view, seat, class: kind }: SeatProps & { class?: string }) {
  const sets = view.screen.table.sets[seat]?.length ?? 0;
  return (
    <span class={classes(styles.name, kind)}>
      <span class={styles.called}>{nameAt(view.seats, seat)}</span>
      {!view.screen.together && <Score sets={sets} />}
    </span>
  );
}

/** A hand that is not the viewer's own, side by side: face up if hands are open. */
export function Spread({ view, seat, lit = [] }: SeatProps & { lit?: string[] }) {
  const { hands, table } = view.screen;
  const cards = hands?.[seat] ?? Array<null>(table.hand_sizes[seat] ?? 0).fill(null);
  const label = t("gofish.handOf", { name: nameAt(view.seats, seat) });
  return (
    <ul class={styles.spread} aria-label={hands ? label : `${label}: ${cards.length}`} data-spot={`spread-${seat}`}>
      {keyed<number | null>(cards).map(({ card, key }) => (
        <li key={key} class={classes(lit.includes(key) && cardStyles.lit)}>
          {card === null ? <CardBack /> : <NumberCard value={card} />}
        </li>
      ))}
    </ul>
  );
}

export function SetsOf({ view, seat }: SeatProps) {
  const { table, together } = view.screen;
  const label = t("gofish.setsOf", { name: nameAt(view.seats, seat) });
  return together ? null : <Sets sets={table.sets[seat] ?? []} label={label} spot={`sets-${seat}`} />;
}

/** The cooperative game's one pond. It gains a fish with each set, and is full when no card is left over. */
export function OurPond({ table, class: kind }: { table: GoFishView; class?: string }) {
  const sets = table.sets.flat();
  const laid = cardsIn(sets.flat(), table.rules.sums).length;
  return (
    <div
      class={classes(styles.ourPond, kind)}
      role="img"
      aria-label={`${t("gofish.ourSets")}: ${sets.length}`}
      data-spot="our-pond"
    >
      <i style={{ width: `${(100 * laid) / table.deck.length}%` }} />
      <span class={styles.shoal}>
        {keyed(sets.map(String)).map(({ key }, at) => (
          <Ornament key={key} name={at % 3 ? "tropical-fish" : "blowfish"} class={styles.picture} />
        ))}
      </span>
      <b>{sets.length}</b>
    </div>
  );
}

export function Stock({ size, class: kind }: { size: number; class?: string }) {
  return (
    <div
      class={classes(styles.stock, !size && styles.empty, kind)}
      role="img"
      aria-label={t("gofish.stock", { count: size })}
      data-spot="stock"
    >
      {size > 0 && <CardBack class={styles.card} />}
      <b>{size}</b>
    </div>
  );
}

function Score({ sets }: { sets: number }) {
  return (
    <span class={styles.score} role="img" aria-label={t("gofish.sets", { count: sets })}>
      <Ornament name="glowing-star" />
      {sets}
    </span>
  );
}
