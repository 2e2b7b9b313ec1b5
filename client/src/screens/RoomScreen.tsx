import { useEffect, useState } from "preact/hooks";
import { GoFishGame } from "../gofish/Game";
import { t } from "../locales";
import { remember } from "../net/remembered";
import type { Transport } from "../net/transport";
import { useRoom } from "../net/useRoom";
import { TradingGame } from "../trading/Game";
import { Icon, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { Menu } from "./Menu";
import { explain } from "./words";

export function RoomScreen({ transport, code }: { transport: Transport; code: string }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const { view, clock, trouble, failure, send } = useRoom(transport, code, menuOpen);
  const playing = view !== null && !view.over;

  useEffect(() => {
    remember("open-room", playing ? code : null);
    return () => remember("open-room", null);
  }, [code, playing]);

  if (!view) {
    return (
      <main class="screen notice">
        <Pond />
        <Ornament name={trouble ? "blowfish" : "tropical-fish"} class="bobbing" />
        <h1 role="status">{trouble ? explain(trouble) : t.loading}</h1>
        {trouble && (
          <a class="button primary" href="#/">
            <Icon name="home" />
            {t.home}
          </a>
        )}
      </main>
    );
  }

  const { screen } = view;
  const problem = trouble ?? failure;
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
      {problem && (
        <p class="toast" role="alert">
          {trouble?.code === "unreachable" ? t.trouble.offline : explain(problem)}
        </p>
      )}
    </>
  );
}

/** The same object, with the narrower type that looking at `screen.kind` has proved. */
function withScreen<View, Screen>(view: View, _screen: Screen) {
  return view as View & { screen: Screen };
}
