/** All that code outside this folder may use of Go Fish. */
export { goFish } from "./screens";
export { writtenSum } from "./terms";
