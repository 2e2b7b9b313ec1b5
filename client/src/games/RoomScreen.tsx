import { useEffect, useState } from "preact/hooks";
import { remember } from "../backend/remembered";
import { useRoom } from "../backend/useRoom";
import { Notice, Toast } from "../ui/Notice";
import { Menu } from "./Menu";
import { gameOf } from "./registry";

export function RoomScreen({ code, atHome }: { code: string; atHome?: boolean }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const { view, clock, problems, send } = useRoom(code, "player", menuOpen);
  const playing = view !== null && !view.over;

  useEffect(() => {
    remember("open-room", playing ? code : null);
    return () => remember("open-room", null);
  }, [code, playing]);

  if (!view) return <Notice problem={problems.connection} />;

  const { Play } = gameOf(view.screen);
  return (
    <>
      <Play key={view.game} latest={view} clock={clock} send={send} atHome={atHome} onMenu={() => setMenuOpen(true)} />
      {menuOpen && <Menu view={view} send={send} code={code} onClose={() => setMenuOpen(false)} />}
      <Toast problems={problems} />
    </>
  );
}
