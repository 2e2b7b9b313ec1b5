import { ClassPages } from "../classroom/ClassPages";
import { GoFishSetupScreen } from "../gofish/Setup";
import type { Desk } from "../net/desk";
import type { Transport } from "../net/transport";
import { PaperPages } from "../paper";
import { ProgressPages } from "../progress/ProgressPages";
import { FullEdition } from "../site/FullEdition";
import { SavedPage } from "../site/SavedPage";
import { TeacherPages } from "../teacher/TeacherPages";
import { TradingSetupScreen } from "../trading/Setup";
import { Home } from "./Home";
import { RoomScreen } from "./RoomScreen";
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
