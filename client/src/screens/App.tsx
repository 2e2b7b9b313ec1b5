import { GoFishSetupScreen } from "../gofish/Setup";
import type { Transport } from "../net/transport";
import { TradingSetupScreen } from "../trading/Setup";
import { Home } from "./Home";
import { RoomScreen } from "./RoomScreen";
import { useRoute } from "./route";

export function App({ transport }: { transport: Transport }) {
  const route = useRoute();
  const code = /^#\/room\/(\w+)$/.exec(route)?.[1];
  if (code) return <RoomScreen key={code} transport={transport} code={code} />;
  if (route === "#/go-fish") return <GoFishSetupScreen transport={transport} />;
  if (route === "#/trading") return <TradingSetupScreen transport={transport} />;
  return <Home transport={transport} />;
}
