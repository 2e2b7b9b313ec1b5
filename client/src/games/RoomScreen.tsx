import { useEffect, useState } from "preact/hooks";
import { remember } from "../backend/remembered";
import type { Transport } from "../backend/transport";
import { useRoom } from "../backend/useRoom";
import { Notice, Toast } from "../ui/Notice";
import { withScreen } from "../ui/useStage";
import { GoFishGame } from "./gofish/Game";
import { Menu } from "./Menu";
import { TradingGame } from "./trading/Game";

export function RoomScreen({ transport, code }: { transport: Transport; code: string }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const { view, clock, trouble, failure, send } = useRoom(transport, code, menuOpen);
  const playing = view !== null && !view.over;

  useEffect(() => {
    remember("open-room", playing ? code : null);
    return () => remember("open-room", null);
  }, [code, playing]);

  if (!view) return <Notice problem={trouble} />;

  const { screen } = view;
  const shared = { send, onMenu: () => setMenuOpen(true) };
  return (
    <>
      {screen.kind === "go-fish" ? (
        <GoFishGame key={view.game} latest={withScreen(view, screen)} {...shared} />
      ) : (
        <TradingGame key={view.game} latest={withScreen(view, screen)} clock={clock} {...shared} />
      )}
      {menuOpen && (
        <Menu view={view} send={send} record={() => transport.record(code)} onClose={() => setMenuOpen(false)} />
      )}
      <Toast trouble={trouble} failure={failure} />
    </>
  );
}
