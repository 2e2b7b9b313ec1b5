/** What a projector shows. Each board fills the rest of a flex column, with type as large as fits. */
import "./boards.css";

export { Dialogue } from "../../games/trading/boards/Dialogue";
export { MarketBoard } from "../../games/trading/boards/MarketBoard";
export { type Standing, TeamResults } from "../../games/trading/boards/TeamResults";
export { WordDrill } from "../../games/trading/boards/WordDrill";
export { Clock, ClockBoard, type Time } from "./Clock";
export { Fitted } from "./Fitted";
