import { ClassPages } from "../features/classroom/ClassPages";
import { DeckPages } from "../features/decks/DeckPages";
import { RunPages } from "../features/lessons/RunPages";
import { ProgressPages } from "../features/progress/ProgressPages";
import { SavedPage } from "../features/saved/SavedPage";
import { RoomScreen } from "../games/RoomScreen";
import { gameNamed } from "../games/registry";
import { FullEdition } from "./FullEdition";
import { Home } from "./Home";
import { useRoute } from "./route";
import { useLanguage } from "./useLanguage";

export function App() {
  const route = useRoute();
  useLanguage();
  const code = /^#\/room\/(\w+)$/.exec(route)?.[1];
  if (code) return <RoomScreen key={code} code={code} />;
  const [, page, deck, run, step] = route.split("/");
  const game = gameNamed(page);
  if (game) return <game.SetupScreen key={deck} deck={deck} />;
  if (page === "lessons" && deck && run) return <RunPages lesson={deck} run={run} step={step} />;
  if (page === "class" || page === "join" || page === "test") return <ClassPages route={route} />;
  if (page === "progress") return <ProgressPages route={route} />;
  if (page === "saved") return <SavedPage />;
  if (page === "full-edition") return <FullEdition />;
  if (page === "teacher") return <DeckPages route={route} />;
  return <Home />;
}
