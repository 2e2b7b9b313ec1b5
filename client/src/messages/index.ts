/** Every word that the client shows, in the chosen language. The catalogs are in src/swapfish/messages. */
export { chooseLanguage, type KeysUnder, LANGUAGE_CHANGED, language, lookUp, startMessages, t } from "./current";
export { explain } from "./explain";
export { LANGUAGES, type Language } from "./languages";
export { animalName, teamLetter, teamName, whoWins } from "./names";
