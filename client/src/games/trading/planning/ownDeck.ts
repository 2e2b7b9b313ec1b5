import { backend } from "../../../backend";
import type { Deck, TradingSettings } from "../../../backend/protocol";
import { randomId } from "../../../backend/remembered";
import { lookUp, t } from "../../../messages";
import { LONGEST_DECK_NAME } from "../decks";
import type { Props } from "./Cards";

export const wordsTitle = ({ pack, words }: TradingSettings) =>
  (!words && lookUp(`teacher.packs.${pack}`)) || t("teacher.untitled");

/** Of a pack, only the words that have cards, since all of a teacher's own words are put in play. */
export const ownWords = ({ game, plan }: Props) =>
  plan.words.filter(({ word }) => game.words || !plan.left_out.some((each) => each.word === word));

/** The deck that the lesson follows. A pack, or words whose deck is gone, first become one. `null` if that is refused. */
export async function ownDeck(props: Props): Promise<Deck | null> {
  const { view, game, plan, change } = props;
  const followed = (await backend.shelf("")).decks.find(({ id }) => id === game.deck);
  if (followed) return followed;
  const name = view.settings.name || wordsTitle(game);
  const deck = { id: randomId(), name: name.slice(0, LONGEST_DECK_NAME), words: ownWords(props) };
  await backend.saveDeck(deck);
  // The pack's dialogue would go with the pack.
  const dialogue = game.dialogue ?? { name: plan.script.name, edited: null };
  return (await change({ kind: "edit", settings: { name }, game: { deck: deck.id, hints: null, dialogue } }))
    ? null
    : deck;
}
