import { useState } from "preact/hooks";
import { BADGE_LENGTH, BADGE_SIGNS, type Problem } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { Animal, Icon, Ornament, Picture } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { sound } from "../../ui/voice";
import { animalAt, nameAt } from "../shared/players";
import { TeamMark } from "../shared/TeamMark";
import { teamOf } from "./cards";
import { Prices, type SceneProps, Stalls } from "./Stalls";
import { usePrompt } from "./speaking";
import styles from "./Badges.module.css";
import stallStyles from "./Stalls.module.css";

const MISSES = { "no-such-badge": "nobody", "trade-with-another": "own", busy: "busy" } as const;
const PLACES = Array.from({ length: BADGE_LENGTH }, (_, place) => place);

const nameOf = (sign: string) => t(`trading.badge.signs.${sign as (typeof BADGE_SIGNS)[number]}`);

/** A free pupil in a class: their own pictures to show, and a keypad for a friend's. */
export function Badges({ seats, screen, badge, send, coach }: SceneProps & { badge: string[] }) {
  const seat = screen.market.seat ?? 0;
  const [tapped, setTapped] = useState<string[]>([]);
  const [miss, setMiss] = useState<(typeof MISSES)[keyof typeof MISSES] | null>(null);
  const settled = useSettled(300);
  const usual = new Set(screen.market.hand).size === 1 ? t("trading.badge.full") : t("trading.badge.find");
  usePrompt(miss ? t(`trading.badge.${miss}`) : tapped.length ? null : usual, { atOnce: miss !== null });
  useKeyboardLead(settled, "[data-spot=keypad] button");

  function judge(refusal: Problem | null) {
    const missed = MISSES[refusal?.code as keyof typeof MISSES] ?? null;
    if (missed) sound("oops");
    setMiss(missed);
    setTapped([]);
  }

  function tap(sign: string) {
    if (tapped.length === BADGE_LENGTH) return;
    const signs = tapped.includes(sign) ? tapped.filter((each) => each !== sign) : [...tapped, sign];
    sound("card");
    setMiss(null);
    setTapped(signs);
    if (signs.length === BADGE_LENGTH) send({ kind: "greet", seat, badge: signs }).then(judge);
  }

  return (
    <div class={stallStyles.market}>
      <div class={styles.badges}>
        <div class={styles.ownBadge}>
          <p>
            <Animal animal={animalAt(seats, seat)} class={styles.animal} />
            <span>{nameAt(seats, seat)}</span>
            <TeamMark team={teamOf(screen, seat)} class={styles.teamMark} />
          </p>
          <div class={styles.signs} role="img" aria-label={t("trading.badge.yours", { signs: badge.map(nameOf) })}>
            {badge.map((sign, place) => (
              <span key={sign} data-sign={sign} data-place={place + 1}>
                <Picture name={sign} />
              </span>
            ))}
          </div>
        </div>
        <div class={classes(styles.greeting, miss && styles.missed)}>
          <div class={classes(stallStyles.prompting, styles.prompting)}>
            <p>{miss ? t(`trading.badge.${miss}`) : usual}</p>
            {coach}
          </div>
          <div class={styles.theirBadge} aria-hidden="true">
            <Ornament
              name={miss === "busy" ? "speech-balloon" : miss ? "eyes" : "person-walking"}
              class={styles.walker}
            />
            <Icon name="next" class={styles.icon} />
            <div class={styles.signs}>
              <Icon name="people" class={styles.icon} />
              {PLACES.map((place) => (
                <span key={place} data-place={place + 1} class={classes(place === tapped.length && styles.awaited)}>
                  {tapped[place] ? <Picture name={tapped[place]} /> : t("common.signs.unknown")}
                </span>
              ))}
            </div>
          </div>
          <fieldset class={styles.keypad} data-spot="keypad" aria-label={t("trading.badge.theirs")}>
            {BADGE_SIGNS.map((sign) => (
              <button
                type="button"
                key={sign}
                data-sign={sign}
                aria-pressed={tapped.includes(sign)}
                disabled={!settled}
                onClick={() => tap(sign)}
              >
                <Picture name={sign} alt={nameOf(sign)} />
              </button>
            ))}
          </fieldset>
        </div>
        {seats.some(({ bot }) => bot) && (
          <div class={stallStyles.robots}>
            <Ornament name="robot" alt={t("trading.badge.bots")} />
            <Stalls
              seats={seats}
              screen={screen}
              onTap={(partner) => send({ kind: "meet", seat, partner }).then(judge)}
            />
          </div>
        )}
      </div>
      <Prices screen={screen} />
    </div>
  );
}
