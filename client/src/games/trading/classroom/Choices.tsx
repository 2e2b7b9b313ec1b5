import { useEffect } from "preact/hooks";
import type { Deck, TradingSetup } from "../../../backend/protocol";
import { HAND_SIZES, LIMITS, USUAL_MULTIPLIERS } from "../../../backend/protocol";
import { useCall } from "../../../backend/useCall";
import { t } from "../../../messages";
import { Check } from "../../../ui/Check";
import { Choice, Stepper } from "../../../ui/controls";
import type { ChoicesProps } from "../../shared/game";
import { titleOf, useShelf } from "../decks";
import formStyles from "../../../ui/forms.module.css";
import textStyles from "../../../ui/text.module.css";

const [SMALLEST_HAND, ...USUAL_HANDS] = HAND_SIZES;

const option = (deck: Deck) => (
  <option key={deck.id} value={deck.id}>
    {titleOf(deck)}
  </option>
);

export function TradingChoices({ value, game, onChange, ofLesson }: ChoicesProps<TradingSetup>) {
  const { shelf } = useShelf();
  const packs = useCall("packs", { text: "", hints: null }).answer;
  const topics = Array.from(new Set(packs?.map(({ pack }) => pack.topic)));
  const decks = shelf ? [...shelf.decks, ...shelf.packs] : [];
  const change = (changes: Partial<TradingSetup>) => onChange({ game: { ...game, ...changes } });
  // A room keeps its own copy of the words, and `pack` says where they came from.
  function choose(deck?: Deck) {
    if (!deck || !packs) return;
    const name = packs.find(({ pack }) => pack.id === deck.id)?.pack.dialogues[0];
    const dialogue = ofLesson ? game.dialogue : name ? { name, edited: null } : null;
    change({ pack: deck.id, words: deck.words, dialogue });
  }
  const named = (id: string) => decks.find((deck) => deck.id === id);
  const multipliers = Object.entries(USUAL_MULTIPLIERS)
    .map(([alike, factor]) => game.multipliers.find((each) => each.alike === +alike) ?? { alike: +alike, factor })
    .filter(({ alike }) => alike <= game.hand);

  // A lesson suggests its own multipliers for another hand, which are known only once it is saved.
  const chooseHand = (hand: number) =>
    hand === game.hand ||
    change({ hand, multipliers: ofLesson ? [] : game.multipliers.filter(({ alike }) => alike <= hand) });

  useEffect(() => {
    if (!game.words) choose(named(game.pack) ?? shelf?.packs[0]);
  }, [shelf, packs, game.words]);

  return (
    <>
      {!ofLesson && (
        <label class={formStyles.entry}>
          {t("trading.words")}
          <select value={game.pack} onChange={(event) => choose(named(event.currentTarget.value))}>
            {!named(game.pack) && <option value={game.pack}>{t("classroom.setup.roomsWords")}</option>}
            {shelf?.decks.map(option)}
            {topics.map((topic) => (
              <optgroup key={topic} label={t(`teacher.topics.${topic}`)}>
                {shelf?.packs
                  .filter(({ id }) => packs?.some(({ pack }) => pack.id === id && pack.topic === topic))
                  .map(option)}
              </optgroup>
            ))}
          </select>
        </label>
      )}
      <Stepper
        label={t("classroom.setup.minutes")}
        value={game.minutes}
        limits={LIMITS.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <Stepper
        label={t("trading.teams")}
        value={game.teams}
        limits={LIMITS.teams}
        onChange={(teams) => change({ teams })}
      />
      <Choice
        label={t("trading.hand")}
        options={ofLesson && game.hand !== SMALLEST_HAND ? USUAL_HANDS : HAND_SIZES}
        value={game.hand}
        onChange={chooseHand}
      />
      {game.hand === SMALLEST_HAND && (
        <p class={textStyles.warning} role="status">
          {t("trading.threeWarning")}
        </p>
      )}
      <details hidden={ofLesson && game.multipliers.length === 0}>
        <summary>{t("trading.bonuses")}</summary>
        {multipliers.map(({ alike, factor }) => (
          <Stepper
            key={alike}
            label={t("classroom.setup.multiplier", { alike })}
            value={factor}
            limits={[1, 999]}
            onChange={(chosen) =>
              change({
                multipliers: [...game.multipliers.filter((each) => each.alike !== alike), { alike, factor: chosen }],
              })
            }
          />
        ))}
      </details>
      <Check label={t("classroom.setup.coach")} checked={game.coach} onChange={(coach) => change({ coach })} />
      <Stepper
        label={t("classroom.setup.traders")}
        value={value.traders}
        limits={LIMITS.traders}
        onChange={(traders) => onChange({ traders })}
      />
    </>
  );
}
