/** What a projector shows. Each board fills the rest of a flex column, with type as large as fits. */
import "./boards.css";

export { Clock, ClockBoard, type Time } from "./Clock";
export { Dialogue } from "./Dialogue";
export { Fitted } from "./Fitted";
export { MarketBoard } from "./MarketBoard";
export { type Standing, TeamResults } from "./TeamResults";
export { WordDrill } from "./WordDrill";
