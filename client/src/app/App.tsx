import { useLayoutEffect } from "preact/hooks";
import { ClassPages } from "../features/classroom/ClassPages";
import { DeckPages } from "../features/decks/DeckPages";
import { Guide } from "../features/guide/Guide";
import { LessonPage } from "../features/lessons/LessonPage";
import { MyLessons } from "../features/lessons/MyLessons";
import { NewLesson } from "../features/lessons/NewLesson";
import { RunPages } from "../features/lessons/RunPages";
import { ProgressPages } from "../features/progress/ProgressPages";
import { SavedPage } from "../features/saved/SavedPage";
import { RoomScreen } from "../games/RoomScreen";
import { gameNamed } from "../games/registry";
import { useLanguage } from "../ui/useLanguage";
import { FullEdition } from "./FullEdition";
import { Home } from "./Home";
import { useRoute } from "./route";

export function App() {
  const route = useRoute();
  useLanguage();
  useLayoutEffect(() => window.scrollTo(0, 0), [route]);
  const code = /^#\/room\/(\w+)$/.exec(route)?.[1];
  if (code) return <RoomScreen key={code} code={code} />;
  const [, page, id, run, step, round] = route.split("/");
  const game = gameNamed(page);
  if (game) return <game.SetupScreen key={id} deck={id} lesson={run} />;
  const guided = page === "guide" && gameNamed(id);
  if (guided) return <Guide game={guided} />;
  if (page === "lessons" && id && run) return <RunPages lesson={id} run={run} step={step} round={round} />;
  if (page === "lessons" && id === "new") return <NewLesson />;
  if (page === "lessons") return id ? <LessonPage key={id} id={id} /> : <MyLessons />;
  if (page === "class" || page === "join" || page === "test") return <ClassPages route={route} />;
  if (page === "progress") return <ProgressPages route={route} />;
  if (page === "saved") return <SavedPage />;
  if (page === "full-edition") return <FullEdition />;
  if (page === "words") return <DeckPages route={route} />;
  return <Home />;
}
