/** All that code outside this folder may use of the Trading Game. */
export { WordMark } from "./cards";
export { HINTS, LONGEST_DECK_NAME, titleOf, useShelf } from "./decks";
export { HintChoice } from "./lists/HintChoice";
export { ListReader } from "./lists/ListReader";
export { MeaningChoice } from "./MeaningChoice";
export { PackFinder } from "./PackFinder";
export { trading } from "./screens";
