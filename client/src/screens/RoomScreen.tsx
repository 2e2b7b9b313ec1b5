import { useEffect, useState } from "preact/hooks";
import { GoFishGame } from "../gofish/Game";
import { remember } from "../net/remembered";
import type { Transport } from "../net/transport";
import { useRoom } from "../net/useRoom";
import { TradingGame } from "../trading/Game";
import { withScreen } from "../ui/useStage";
import { Menu } from "./Menu";
import { Notice, Toast } from "./Notice";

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
