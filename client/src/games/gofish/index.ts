/** All that code outside this folder may use of Go Fish. */

export { HelpChoice } from "./choices";
export { childsGame, levelTitle } from "./oneTap";
export { reasonFor } from "./path/reasons";
export { goFish } from "./screens";
export { writtenSum } from "./terms";
export { WhyWeAsk } from "./WhyWeAsk";
