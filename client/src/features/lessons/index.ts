import "./paper.css";

export { SwitchButton } from "../../games/shared/ToLessonButton";
export { PAPER } from "./addresses";
export { PaperPages } from "./LessonPages";
