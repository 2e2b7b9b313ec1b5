/** All that code outside this folder may use of the Trading Game. */
export { WordCard, WordMark } from "./cards";
export { HINT_LANGUAGES, HINTS, titleOf, useShelf } from "./decks";
export { trading } from "./screens";
