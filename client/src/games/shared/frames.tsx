import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Problem, Setup } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { explain, t } from "../../messages";
import { roomAddress } from "../../ui/addresses";
import { HomeButton, useSettled } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import { Confetti } from "../../ui/scenery";
import { sound, useSpoken, VoiceButtons } from "../../ui/voice";

export function TopBar({ onMenu, children }: { onMenu: () => void; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <HomeButton />
      <div class="top-middle">{children}</div>
      <VoiceButtons />
      <button type="button" class="round" aria-label={t("common.menu.title")} onClick={onMenu}>
        <Icon name="menu" />
      </button>
    </header>
  );
}

export function EndFrame({
  verdict,
  praise,
  send,
  children,
}: {
  verdict: string;
  praise: string;
  send: Send;
  children: ComponentChildren;
}) {
  const settled = useSettled(1000);
  useSpoken(`${verdict} ${praise}`, { queue: true });
  useEffect(() => sound("win"), []);
  return (
    <>
      <Confetti />
      <Scroller class="ending" label={t("common.results")}>
        <div class="verdict">
          <h2>{verdict}</h2>
          <p>{praise}</p>
        </div>
        {children}
      </Scroller>
      <div class="footer">
        <button type="button" class="button primary big" disabled={!settled} onClick={() => send({ kind: "again" })}>
          <Icon name="again" />
          {t("common.playAgain")}
        </button>
      </div>
    </>
  );
}

interface SetupProps {
  title: string;
  scenery: ComponentChildren;
  rules: ComponentChildren;
  setup: Setup;
  ready?: boolean;
  children: ComponentChildren;
}

/** Everything is already chosen, so that one tap on Play is enough. */
export function SetupFrame({ title, scenery, rules, setup, ready = true, children }: SetupProps) {
  const [opening, setOpening] = useState(false);
  const settled = useSettled(300);
  const [helping, setHelping] = useState(false);
  const [refused, setRefused] = useState<{ problem: Problem; setup: string } | null>(null);

  async function play() {
    setOpening(true);
    try {
      location.replace(roomAddress(await backend.openRoom(setup)));
    } catch (error) {
      setRefused({ problem: problemOf(error), setup: JSON.stringify(setup) });
      setOpening(false);
    }
  }

  return (
    <main class={`screen setup${settled ? "" : " unsettled"}`}>
      {scenery}
      <header class="top-bar">
        <HomeButton />
        <h1 class="top-middle">{title}</h1>
        <button type="button" class="round" aria-label={t("common.howToPlay")} onClick={() => setHelping(true)}>
          <Icon name="help" />
        </button>
      </header>
      <div class="sheet">{children}</div>
      <div class="footer">
        {refused?.setup === JSON.stringify(setup) && (
          <p class="warning" role="alert">
            {explain(refused.problem)}
          </p>
        )}
        <button type="button" class="button primary big" disabled={opening || !ready} onClick={play}>
          <Icon name="play" />
          {t("common.play")}
        </button>
      </div>
      {helping && (
        <Dialog title={t("common.howToPlay")} onClose={() => setHelping(false)}>
          {rules}
        </Dialog>
      )}
    </main>
  );
}
