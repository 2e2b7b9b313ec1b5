import { useEffect, useState } from "preact/hooks";
import type { GoFishRules, GoFishScreen, Player } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t, whoWins } from "../../messages";
import { announce } from "../../ui/announce";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { Animal, Ornament } from "../../ui/Picture";
import { Catch } from "../../ui/pond/Fish";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import type { ViewOf } from "../../ui/useStage";
import { EndFrame } from "../shared/frames";
import { animalAt, nameAt, nameOf, verdict } from "../shared/players";
import { NumberCard, Sum } from "./cards";
import { useOnward } from "./onward";
import { Name, OurPond } from "./seats";
import { placesOf, saidSum } from "./terms";
import styles from "./Ending.module.css";
import seatStyles from "./seats.module.css";

type View = ViewOf<GoFishScreen>;

export function Ending({ view: ended, send, atHome }: { view: View; send: Send; atHome: boolean }) {
  const view = withUnseated(ended);
  const { together, held } = view.screen;
  const [headline, praise] = endWords(view);
  useEffect(() => announce(`${headline} ${praise}`), [headline, praise]);
  const onward = useOnward(view.screen.table.rules, ended.seats, atHome);
  useKeyboardLead(null, "[data-spot=ending]");
  return (
    <EndFrame verdict={headline} praise={praise} send={send} onward={onward}>
      {together ? <OurHaul view={view} /> : held.length ? <Catches view={view} /> : <Hauls view={view} />}
    </EndFrame>
  );
}

/** It has the animal of a player who has a seat. */
const isStandIn = ({ seats }: View, player?: Player) =>
  !!player?.bot && (seats.find(({ animal }) => animal === player.animal) ?? player) !== player;

/** With a seat for everyone who laid a set, though they have none at the table now. */
function withUnseated(view: View): View {
  const { table, unseated } = view.screen;
  const players = unseated.map(({ player }) =>
    isStandIn(view, player) ? { ...player, name: t("classroom.results.standIn", { name: nameOf(player) }) } : player,
  );
  const winners = [
    ...table.outcome.winners,
    ...unseated.flatMap(({ wins }, at) => (wins ? [view.seats.length + at] : [])),
  ];
  const sets = [...table.sets, ...unseated.map((each) => each.sets)];
  const screen = { ...view.screen, table: { ...table, sets, outcome: { ...table.outcome, winners } } };
  return { ...view, seats: [...view.seats, ...players], screen };
}

function endWords({ seats, screen: { table, held, hands, together } }: View): [string, string] {
  const { scores, winners } = table.outcome;
  if (together) {
    const left = (hands ?? []).flat().length + table.stock_size;
    return [t("gofish.weMade", { count: table.sets.flat().length }), t("gofish.leftOver", { count: left })];
  }
  const result =
    held.length && winners.every((seat) => seat < scores.length)
      ? verdict(seats, winners)
      : whoWins(winners.map((seat) => nameAt(seats, seat)));
  if (held.length === 0) return [result, t("gofish.goodGame")];
  const count = held.reduce((fish, seat) => fish + (table.sets[seat]?.length ?? 0), 0);
  const caught = t(held.length === 1 ? "table.caught" : "table.caughtBetween", { count });
  // Another's win is left to the small crown below.
  const won = winners.some((seat) => held.includes(seat));
  return count ? [caught, won ? result : t("table.wellDone")] : [t("gofish.goodGame"), t("table.nextTime")];
}

/** Each child at this device with their own fish, and then the scores. The others' sums are one tap away. */
function Catches({ view }: { view: View }) {
  const { table, held } = view.screen;
  const [everything, setEverything] = useState(false);
  return (
    <>
      {held.map((seat) => (
        <figure key={seat} class={styles.catch} aria-label={t("table.catchOf", { name: nameAt(view.seats, seat) })}>
          <Animal animal={animalAt(view.seats, seat)} class={styles.angler} />
          <Catch sets={table.sets[seat] ?? []} class={styles.fish} />
        </figure>
      ))}
      {everything ? (
        <Hauls view={view} />
      ) : (
        <button type="button" class={styles.scores} onClick={() => setEverything(true)}>
          {view.seats.map((_, seat) => (
            <Finisher key={seat} view={view} seat={seat} />
          ))}
          <small>{t("table.allSets")}</small>
        </button>
      )}
    </>
  );
}

function Finisher({ view, seat }: { view: View; seat: number }) {
  const won = view.screen.table.outcome.winners.includes(seat);
  return (
    <span class={seatStyles.seat}>
      {won && <Ornament name="crown" class={styles.crown} alt={t("common.winner")} />}
      {isStandIn(view, view.seats[seat]) ? (
        <Ornament name="robot" class={seatStyles.animal} />
      ) : (
        <Animal animal={animalAt(view.seats, seat)} class={seatStyles.animal} />
      )}
      <Name view={view} seat={seat} class={styles.name} />
    </span>
  );
}

function Hauls({ view }: { view: View }) {
  const { table, held } = view.screen;
  const { winners } = table.outcome;
  const ranked = view.seats.map((_, seat) => ({ seat, sets: table.sets[seat] ?? [] }));
  // Those at this device come first, so that a child sees their own sets without scrolling.
  ranked.sort((a, b) => Number(held.includes(b.seat)) - Number(held.includes(a.seat)) || b.sets.length - a.sets.length);
  return (
    <>
      {ranked.map(({ seat, sets }) => (
        <div key={seat} class={classes(styles.haul, winners.includes(seat) && styles.won)}>
          <Finisher view={view} seat={seat} />
          <Sums sets={sets} rules={table.rules} label={t("gofish.setsOf", { name: nameAt(view.seats, seat) })} />
        </div>
      ))}
    </>
  );
}

function OurHaul({ view }: { view: View }) {
  const { table, hands } = view.screen;
  const left = (hands ?? []).flat().sort((a, b) => a - b);
  return (
    <div class={classes(styles.haul, styles.ours, styles.won)}>
      <div class={styles.crew}>
        {view.seats.map(({ animal }, seat) => (
          <Animal key={animal} animal={animal} alt={nameAt(view.seats, seat)} class={styles.animal} />
        ))}
      </div>
      <OurPond table={table} class={styles.ourPond} />
      {left.length > 0 && (
        <ul
          class={classes(seatStyles.spread, styles.leftOver)}
          aria-label={t("gofish.leftOver", { count: left.length })}
        >
          {keyed(left).map(({ card, key }) => (
            <li key={key}>
              <NumberCard value={card} />
            </li>
          ))}
        </ul>
      )}
      <Sums sets={table.sets.flat()} rules={table.rules} label={t("gofish.ourSets")} />
    </div>
  );
}

function Sums({ sets, rules, label }: { sets: number[][]; rules: GoFishRules; label: string }) {
  return (
    <ul class={styles.sums} aria-label={label}>
      {keyed(sets.map(String)).map(({ key }, at) => (
        <li key={key}>
          <span role="img" aria-label={saidSum(sets[at] ?? [])}>
            <Sum places={placesOf(sets[at] ?? [])} sums={rules.sums} total={rules.target} />
          </span>
        </li>
      ))}
    </ul>
  );
}
