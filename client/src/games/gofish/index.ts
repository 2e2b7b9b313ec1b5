/** All that code outside this folder may use of Go Fish. */
export { LevelChoice } from "./LevelChoice";
export { goalOf, USUAL_RULES } from "./levels";
export { goFish } from "./screens";
export { writtenSum } from "./terms";
