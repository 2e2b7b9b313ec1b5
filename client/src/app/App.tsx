import type { Desk } from "../backend/desk";
import type { Transport } from "../backend/transport";
import { ClassPages } from "../features/classroom/ClassPages";
import { TeacherPages } from "../features/decks/DeckPages";
import { PaperPages } from "../features/lessons";
import { ProgressPages } from "../features/progress/ProgressPages";
import { SavedPage } from "../features/saved/SavedPage";
import { GoFishSetupScreen } from "../games/gofish/Setup";
import { RoomScreen } from "../games/RoomScreen";
import { TradingSetupScreen } from "../games/trading/Setup";
import { FullEdition } from "./FullEdition";
import { Home } from "./Home";
import { useRoute } from "./route";
import { useLanguage } from "./useLanguage";

export function App({ transport, desk }: { transport: Transport; desk: Desk }) {
  const route = useRoute();
  useLanguage();
  const code = /^#\/room\/(\w+)$/.exec(route)?.[1];
  if (code) return <RoomScreen key={code} transport={transport} code={code} />;
  if (route === "#/go-fish") return <GoFishSetupScreen transport={transport} />;
  const [, page, deck] = route.split("/");
  if (page === "trading") return <TradingSetupScreen key={deck} transport={transport} desk={desk} deck={deck} />;
  if (page === "paper") return <PaperPages transport={transport} desk={desk} route={route} />;
  if (page === "class" || page === "join" || page === "test") return <ClassPages desk={desk} route={route} />;
  if (page === "progress") return <ProgressPages route={route} />;
  if (page === "saved") return <SavedPage desk={desk} />;
  if (page === "full-edition") return <FullEdition />;
  if (page === "teacher") return <TeacherPages desk={desk} route={route} />;
  return <Home transport={transport} />;
}
