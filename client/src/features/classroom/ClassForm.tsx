/** The choices for a class, before it is opened or between games. */
import { useEffect } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import {
  type ClassSetup,
  type Deck,
  type GoFishSetup,
  LIMITS,
  type TradingSetup,
  USUAL_HELP,
} from "../../backend/protocol";
import { HelpChoice, WayChoice } from "../../games/gofish/choices";
import { LevelChoice } from "../../games/gofish/LevelChoice";
import { setupOf, USUAL_RULES, USUAL_WAY } from "../../games/gofish/levels";
import { titleOf, USUAL_COPIES, useShelf } from "../../games/trading/decks";
import { t } from "../../messages";
import { Choice, Stepper } from "../../ui/controls";
import { Check } from "../../ui/Page";

export const usualGoFish = (): GoFishSetup => setupOf([], USUAL_RULES, USUAL_WAY);

export const usualTrading = (deck = "food"): TradingSetup => ({
  kind: "trading",
  players: [],
  minutes: 5,
  hand: 4,
  teams: 0,
  pack: deck,
  words: null,
  copies: USUAL_COPIES,
  multipliers: [],
  coach: false,
  group: null,
});

export const usualClass = (game: ClassSetup["game"], family: boolean): ClassSetup => ({
  kind: "class",
  game,
  table_size: 4,
  traders: family ? 8 : 0,
  help: USUAL_HELP,
  family,
  animals: [],
});

interface Props {
  desk: Desk;
  value: ClassSetup;
  onChange: (setup: ClassSetup) => void;
}

export function ClassForm({ desk, value, onChange }: Props) {
  const text = t.classroom.setup;
  const { game } = value;
  const change = (changes: Partial<ClassSetup>) => onChange({ ...value, ...changes });

  function switchTo(kind: ClassSetup["game"]["kind"]) {
    if (kind !== game.kind)
      change({ game: { ...(kind === "trading" ? usualTrading() : usualGoFish()), group: game.group } });
  }

  return (
    <>
      <Choice
        label={text.game}
        options={["go-fish", "trading"] as const}
        value={game.kind}
        onChange={switchTo}
        show={(kind) => (kind === "trading" ? t.trading.name : t.goFish.name)}
      />
      {game.kind === "go-fish" ? (
        <>
          <LevelChoice value={game} onChange={(rules) => change({ game: { ...game, ...rules } })} />
          {!value.family && (
            <Choice
              label={text.tableSize}
              options={[2, 3, 4, 5]}
              value={value.table_size}
              onChange={(table_size) => change({ table_size })}
            />
          )}
          <WayChoice value={game} onChange={(way) => change({ game: { ...game, ...way } })} />
          <details>
            <summary>{text.help}</summary>
            <HelpChoice value={value.help} onChange={(help) => change({ help })} />
          </details>
        </>
      ) : (
        <>
          <TradingChoices desk={desk} game={game} onChange={(changed) => change({ game: changed })} />
          <Stepper
            label={text.traders}
            value={value.traders}
            limits={LIMITS.traders}
            onChange={(traders) => change({ traders })}
          />
        </>
      )}
    </>
  );
}

function TradingChoices({
  desk,
  game,
  onChange,
}: {
  desk: Desk;
  game: TradingSetup;
  onChange: (game: TradingSetup) => void;
}) {
  const text = t.classroom.setup;
  const { shelf } = useShelf(desk);
  const decks = shelf ? [...shelf.decks, ...shelf.packs] : [];
  const change = (changes: Partial<TradingSetup>) => onChange({ ...game, ...changes });
  // A room keeps its own copy of the words, and `pack` says where they came from.
  const choose = (deck?: Deck) => deck && change({ pack: deck.id, words: deck.words });
  const named = (id: string) => decks.find((deck) => deck.id === id);
  const factor = (alike: number) => game.multipliers.find((each) => each.alike === alike)?.factor ?? 2 ** (alike - 2);

  useEffect(() => {
    if (!game.words) choose(named(game.pack) ?? shelf?.packs[0]);
  }, [shelf, game.words]);

  return (
    <>
      <label class="entry">
        {t.trading.words}
        <select value={game.pack} onChange={(event) => choose(named(event.currentTarget.value))}>
          {!named(game.pack) && <option value={game.pack}>{text.roomsWords}</option>}
          {decks.map((deck) => (
            <option key={deck.id} value={deck.id}>
              {titleOf(deck)}
            </option>
          ))}
        </select>
      </label>
      <Stepper
        label={text.minutes}
        value={game.minutes}
        limits={LIMITS.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <Choice
        label={t.trading.teams}
        options={[0, 2, 3, 4, 5, 6]}
        value={game.teams}
        onChange={(teams) => change({ teams })}
        show={(teams) => teams || t.trading.noTeams}
      />
      <Choice
        label={t.trading.hand}
        options={[3, 4, 5, 6]}
        value={game.hand}
        onChange={(hand) => change({ hand, multipliers: game.multipliers.filter(({ alike }) => alike <= hand) })}
      />
      {game.hand === 3 && (
        <p class="warning" role="status">
          {t.trading.threeWarning}
        </p>
      )}
      <details>
        <summary>{t.trading.bonuses}</summary>
        {[3, 4, 5, 6]
          .filter((alike) => alike <= game.hand)
          .map((alike) => (
            <Stepper
              key={alike}
              label={text.multiplier(alike)}
              value={factor(alike)}
              limits={[1, 100]}
              onChange={(chosen) =>
                change({
                  multipliers: [...game.multipliers.filter((each) => each.alike !== alike), { alike, factor: chosen }],
                })
              }
            />
          ))}
      </details>
      <Check label={text.coach} checked={game.coach} onChange={(coach) => change({ coach })} />
    </>
  );
}
