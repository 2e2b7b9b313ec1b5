/** One ask, practiced over and over with no game behind it. It fills a newcomer's wait for the static site's Python. */
import { useState } from "preact/hooks";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon, Ornament } from "../../ui/Picture";
import { Dots, Speech } from "../../ui/Speech";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { sound, useSpoken, VoiceButtons } from "../../ui/voice";
import { CountingFrame } from "./CountingFrame";
import { NumberCard, Sum } from "./cards";
import { placesOf } from "./terms";
import textStyles from "../../ui/text.module.css";
import styles from "./WhyWeAsk.module.css";

const TARGET = 5;
const CARDS = [3, 4, 2, 1];

export function WhyWeAsk() {
  const [made, setMade] = useState(0);
  return (
    <section class={styles.lesson} aria-label={t("common.howToPlay")} data-spot="practice">
      <div class={styles.voice}>
        <VoiceButtons />
      </div>
      <OneAsk key={made} card={CARDS[made % CARDS.length] ?? 1} onLaid={() => setMade(made + 1)} />
    </section>
  );
}

function OneAsk({ card, onLaid }: { card: number; onLaid: () => void }) {
  const [counted, setCounted] = useState<number[]>([]);
  const [given, setGiven] = useState(false);
  const [target, gap] = [TARGET, TARGET - card];
  const step = given ? "lay" : counted.length < gap ? "count" : "what";
  const words = {
    count: t("table.guide.count", { card, target }),
    what: t("table.guide.ask", { card, gap, target }),
    lay: t("table.guide.lay", { one: card, other: gap, target }),
  }[step];
  useSpoken(step === "count" && counted.length > 0 ? `${counted.length}` : words);
  useKeyboardLead(`${step} ${counted.length}`, "[data-spot=practice] > :not(:first-child) button");

  function count(place: number) {
    sound("card");
    setCounted([...counted, place]);
  }
  function ask() {
    sound("draw");
    setGiven(true);
  }
  function lay() {
    sound("lay");
    onLaid();
  }

  const terms = given ? [card, gap] : [card];
  const places = given ? placesOf(terms) : [...placesOf(terms), { value: null, minus: false }];
  return (
    <>
      <div class={styles.sum}>
        <Sum places={places} sums="add" total={target} />
        <CountingFrame turn={{ rules: { target }, terms, step, counted, count }} />
      </div>
      <div class={styles.talk}>
        <p class={textStyles.prompt} aria-live="polite">
          {words}
        </p>
        <div class={styles.action}>
          <Speech animal="otter">{given ? t("gofish.here") : <Dots label={t("common.loading")} />}</Speech>
          {step === "what" && (
            <button type="button" class={styles.ask} aria-label={t("gofish.askFor", { value: gap })} onClick={ask}>
              <NumberCard value={gap} />
              <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.finger)} />
            </button>
          )}
          {step === "lay" && (
            <Button primary big aria-label={t("gofish.lay")} onClick={lay}>
              <Icon name="check" />
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
