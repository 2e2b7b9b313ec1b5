import "./paper.css";

export { PAPER, switchToPaper } from "./addresses";
export { PaperPages } from "./PaperPages";
