import "./paper.css";

export { PAPER } from "./addresses";
export { PaperPages } from "./PaperPages";
export { SwitchButton } from "./SwitchButton";
