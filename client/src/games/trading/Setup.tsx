import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { localProblem } from "../../backend/problems";
import {
  type Dialogue,
  type DialogueTrial,
  HAND_SIZES,
  type SharedWords,
  TRADING_BOTS,
  type TradingSetup,
  USUAL_TRADING,
} from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { useCall } from "../../backend/useCall";
import { animalName, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Animal, Icon } from "../../ui/Picture";
import { Square } from "../../ui/scenery";
import { useRemembered } from "../../ui/useRemembered";
import { useSpoken } from "../../ui/voice";
import { Warning } from "../../ui/Warning";
import { ALL_ANIMALS, AnimalChoice } from "../shared/AnimalChoice";
import { SetupFrame } from "../shared/frames";
import { playerOf } from "../shared/players";
import { DeckFace, FIRST_PACKS, titleOf, useShelf } from "./decks";
import { PackFinder, PackTiles } from "./PackFinder";
import { TradingRules } from "./Rules";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Setup.module.css";

const SIZES = [7, 12, 18, 24];
const MINUTES = [1, 3, 5, 10];
const TEAMS = [0, 2, 3, 4];

const among = (options: readonly number[]) => (kept: number) => options.find((option) => option === kept);

/** No saved deck can have this id. */
const FROM_LINK = "from a link";

export function TradingSetupScreen({
  deck: asked,
  lesson,
  shared,
}: {
  deck?: string;
  lesson?: string;
  shared?: SharedWords;
}) {
  const named = shared ? FROM_LINK : asked;
  const { shelf, problem } = useShelf();
  const [deckId, setDeckId] = useState(named ?? recall("trading-deck"));
  const [browsing, setBrowsing] = useState<"few" | "all" | null>(null);
  const linked = shared ? [{ id: FROM_LINK, name: shared.name, words: shared.words }] : [];
  const decks = [...linked, ...(shelf ? [...shelf.decks, ...shelf.packs] : [])];
  const deck = decks.find(({ id }) => id === deckId) ?? shelf?.packs[0];
  const isPack = !deck || !!shelf?.packs.includes(deck);
  const offered = decks.filter(
    (each, at) => each === deck || at < linked.length + (shelf?.decks.length ?? 0) + FIRST_PACKS,
  );
  const taught = useDialogueOf(lesson);
  const spoken: DialogueTrial = {
    pack: isPack && deck ? deck.id : USUAL_TRADING.pack,
    words: isPack ? null : deck.words,
    dialogue: (deck?.id === named && (shared?.dialogue ?? taught)) || null,
  };
  const [animal, setAnimal] = useState(() => ALL_ANIMALS.find((each) => each === recall("trader")) ?? "fox");
  const [choosing, setChoosing] = useState(false);
  const [size, setSize] = useRemembered("trading-size", 12, among(SIZES));
  const [minutes, setMinutes] = useRemembered("trading-minutes", 3, among(MINUTES));
  const [hand, setHand] = useRemembered("trading-hand", USUAL_TRADING.hand, among(HAND_SIZES));
  const [teams, setTeams] = useRemembered("trading-teams", 0, among(TEAMS));
  const [coach, setCoach] = useRemembered<boolean>("coach", false, (kept) => kept === true);
  useSpoken(t("common.ready", { game: t("trading.name") }));

  const classmates = ALL_ANIMALS.filter((each) => each !== animal).slice(0, size - 1);
  // In runs of five, so that counting off into teams does not put one kind of bot on each.
  const bots = classmates.map((each, at) => ({
    animal: each,
    bot: TRADING_BOTS[(at % 5) % TRADING_BOTS.length] ?? null,
  }));
  const setup: TradingSetup = {
    ...USUAL_TRADING,
    coach,
    players: [playerOf(animal), ...bots.map((each) => playerOf(each.animal, each.bot))],
    minutes,
    hand,
    teams,
    ...spoken,
    // A short list from a link cannot be mended by whoever opens it.
    ...(deck?.id === FROM_LINK && { copies: null }),
  };

  function chooseDeck(id: string) {
    remember("trading-deck", id);
    setDeckId(id);
    setBrowsing(null);
  }

  function choose(chosen: string) {
    remember("trader", chosen);
    setAnimal(chosen);
    setChoosing(false);
  }

  // Other words must never stand in unasked for those that the address names.
  if (asked && asked === deckId && deck?.id !== asked && (shelf || problem))
    return (
      <Notice problem={shelf ? localProblem("deck-elsewhere") : problem}>
        <Button primary href="#/trading">
          {t("trading.pickWords")}
        </Button>
      </Notice>
    );

  return (
    <SetupFrame
      title={t("trading.name")}
      scenery={<Square />}
      rules={<RulesFor trial={spoken} />}
      setup={setup}
      ready={(!!shelf || !!problem) && taught !== undefined}
    >
      <div class={formStyles.sideBySide}>
        <button type="button" class={classes(formStyles.option, styles.trader)} onClick={() => setChoosing(true)}>
          <Animal animal={animal} class={styles.picture} />
          <span>
            {animalName(animal)}
            <small>{t("players.pickAnimal")}</small>
          </span>
        </button>
        <button
          type="button"
          class={classes(formStyles.option, styles.trader)}
          disabled={!deck}
          onClick={() => setBrowsing("few")}
        >
          {deck && <DeckFace deck={deck} class={styles.picture} />}
          <span>
            {deck && titleOf(deck)}
            <small>{t("trading.pickWords")}</small>
          </span>
        </button>
      </div>
      <div class={styles.settings}>
        <Choice label={t("trading.classSize")} options={SIZES} value={size} onChange={setSize} />
        <Choice label={t("trading.minutes")} options={MINUTES} value={minutes} onChange={setMinutes} />
        <Choice label={t("trading.hand")} options={HAND_SIZES} value={hand} onChange={setHand} />
        <Choice
          label={t("trading.teams")}
          options={TEAMS}
          value={teams}
          onChange={setTeams}
          show={(n) => n || t("trading.noTeams")}
        />
        <Switch label={t("trading.coach.title")} value={coach} onChange={setCoach} />
      </div>
      {hand === 3 && (
        <p class={textStyles.warning} role="status">
          {t("trading.threeWarning")}
        </p>
      )}
      {browsing === "all" && (
        <Dialog title={t("trading.pickWords")} onClose={() => setBrowsing(null)}>
          <PackFinder>{(packs, book) => <PackTiles packs={packs} book={book} onPick={chooseDeck} />}</PackFinder>
        </Dialog>
      )}
      {browsing === "few" && (
        <Dialog title={t("trading.pickWords")} onClose={() => setBrowsing(null)}>
          <Choice
            class={styles.decks}
            label={t("trading.words")}
            options={offered.map(({ id }) => id)}
            value={deck?.id ?? ""}
            onChange={chooseDeck}
            show={(id) =>
              decks
                .filter((each) => each.id === id)
                .map((each) => (
                  <Fragment key={id}>
                    <DeckFace deck={each} class={styles.picture} />
                    {titleOf(each)}
                  </Fragment>
                ))
            }
          />
          <Button wide onClick={() => setBrowsing("all")}>
            <Icon name="plus" />
            {t("trading.moreWords")}
          </Button>
        </Dialog>
      )}
      {choosing && (
        <Dialog title={t("players.who")} onClose={() => setChoosing(false)}>
          <AnimalChoice value={animal} onChange={choose} />
        </Dialog>
      )}
    </SetupFrame>
  );
}

function RulesFor({ trial }: { trial: DialogueTrial }) {
  const { answer, problem } = useCall("dialogue", trial);
  return answer ? <TradingRules lines={answer.script.lines} /> : <Warning problem={problem} />;
}

/** `undefined` until it is known. With no lesson, or one that is gone, the words bring their own. */
function useDialogueOf(lesson?: string) {
  const [dialogue, setDialogue] = useState<Dialogue | null | undefined>(lesson ? undefined : null);
  useEffect(() => {
    if (!lesson) return;
    backend.call("lesson", { lesson, run: null, change: null }).then(
      ({ settings: { game } }) => setDialogue("dialogue" in game ? game.dialogue : null),
      () => setDialogue(null),
    );
  }, [lesson]);
  return dialogue;
}
