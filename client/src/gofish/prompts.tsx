/** The middle of the table, which shows one thing at a time. */
import { t } from "../locales";
import type { GoFishRules, GoFishView, Player } from "../net/protocol";
import { animalAt, nameAt } from "../screens/words";
import { BlankCard } from "../ui/Hand";
import { Animal, Icon, Ornament } from "../ui/Picture";
import { Dots, Speech } from "../ui/Speech";
import { NumberCard, Numeral, Sum } from "./cards";
import type { Cue } from "./perform";

export function AskWhom() {
  return (
    <p class="prompt tall">
      <Ornament name="backhand-index-pointing-up" class="pointing" />
      {t.goFish.whom}
    </p>
  );
}

export function AskWhat({
  animal,
  whom,
  values,
  onAsk,
}: {
  animal: string;
  whom: string;
  values: number[];
  onAsk: (value: number) => void;
}) {
  return (
    <>
      <Speech animal={animal}>
        <Animal animal={whom} />
        {t.goFish.askBlank(t.animal(whom))}
        <BlankCard />
      </Speech>
      <div class={`picker${values.length > 15 ? " vast" : values.length > 10 ? " wide" : ""}`}>
        {values.map((value) => (
          <button type="button" key={value} aria-label={t.goFish.askFor(value)} onClick={() => onAsk(value)}>
            <Numeral value={value} />
          </button>
        ))}
      </div>
    </>
  );
}

export function FindSet({
  rules,
  terms,
  wrongTotal,
  onLay,
}: {
  rules: GoFishRules;
  terms: number[];
  wrongTotal?: number;
  onLay: () => void;
}) {
  const { target } = rules;
  const ready = terms.length >= 2 && wrongTotal === undefined;
  const look = rules.max_set === 2 ? t.goFish.lookPair : t.goFish.look;
  return (
    <>
      {wrongTotal === undefined ? (
        <p class="prompt">
          <Ornament name="magnifying-glass-tilted-left" />
          {look(target)}
        </p>
      ) : (
        <p class="prompt nearly">
          {(wrongTotal < target ? t.goFish.tooFew : t.goFish.tooMany)(
            t.goFish.sum(terms, wrongTotal),
            Math.abs(target - wrongTotal),
          )}
        </p>
      )}
      <div class={`slate${wrongTotal === undefined ? "" : " nearly"}`}>
        <Sum terms={terms} blanks={Math.max(0, 2 - terms.length)} total={wrongTotal ?? target} unsure={ready} />
        {wrongTotal !== undefined && <Gap total={wrongTotal} target={target} />}
      </div>
      {ready ? (
        <button type="button" class="button primary check" aria-label={t.goFish.lay} onClick={onLay}>
          <Icon name="check" />
        </button>
      ) : (
        <Ornament name="backhand-index-pointing-down" class="pointing check" />
      )}
    </>
  );
}

const MOST_BEADS = 30;

/** A wrong sum for a child who cannot read: beads short of the target, or spilling past it. */
function Gap({ total, target }: { total: number; target: number }) {
  const beads = Array.from({ length: Math.max(total, target) }, (_, place) => place);
  if (beads.length > MOST_BEADS) return null;
  return (
    <span class="beads" aria-hidden="true">
      {beads.map((place) => (
        <i key={place} class={place >= target ? "extra" : place >= total ? "missing" : ""} />
      ))}
    </span>
  );
}

export function Thinking({ animal }: { animal: string }) {
  return (
    <Speech animal={animal}>
      <Dots label={t.goFish.thinking} />
    </Speech>
  );
}

export function Happening({ cue, seats, table }: { cue: Cue; seats: Player[]; table: GoFishView }) {
  const animal = animalAt(seats, cue.seat);
  if (cue.kind === "drew") {
    return (
      <Speech animal={animal}>
        {t.goFish.drawsTwo}
        <Ornament name="fishing-pole" />
      </Speech>
    );
  }
  if (cue.kind === "laid") {
    return (
      <div class="triumph">
        <Speech animal={animal}>
          <Sum terms={cue.terms} total={table.rules.target} />
        </Speech>
        <Ornament name="sparkles" class="sparkle one" />
        <Ornament name="glowing-star" class="sparkle two" />
      </div>
    );
  }
  const [answer, picture] = cue.caught
    ? ([t.goFish.here, "thumbs-up"] as const)
    : cue.fishing
      ? ([t.goFish.goFish, "fishing-pole"] as const)
      : ([t.goFish.noFish, "raised-hand"] as const);
  return (
    <div class="exchange">
      <Speech animal={animal}>
        {t.goFish.ask(nameAt(seats, cue.whom), cue.value)}
        <span aria-hidden="true">
          <NumberCard value={cue.value} />
        </span>
      </Speech>
      {cue.answered && (
        <Speech animal={animalAt(seats, cue.whom)} side="right">
          {answer}
          <Ornament name={picture} />
        </Speech>
      )}
    </div>
  );
}
