import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomAddress } from "../../app/route";
import type { Problem, Setup } from "../../backend/protocol";
import { problemOf, type Transport } from "../../backend/transport";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { HomeButton, useSettled } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Picture";
import { Confetti } from "../../ui/scenery";
import { sound, useSpoken, VoiceButtons } from "../../ui/voice";
import { explain } from "./players";

export function TopBar({ onMenu, children }: { onMenu: () => void; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <HomeButton />
      <div class="top-middle">{children}</div>
      <VoiceButtons />
      <button type="button" class="round" aria-label={t.menu.title} onClick={onMenu}>
        <Icon name="menu" />
      </button>
    </header>
  );
}

/** A part of the screen that can scroll, and so must be within a keyboard's reach. */
export function Scroller({
  label,
  class: kind,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus scrolling regions by itself
    <section class={kind} aria-label={label} tabIndex={0}>
      {children}
    </section>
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
      <Scroller class="ending" label={t.results}>
        <div class="verdict">
          <h2>{verdict}</h2>
          <p>{praise}</p>
        </div>
        {children}
      </Scroller>
      <div class="footer">
        <button type="button" class="button primary big" disabled={!settled} onClick={() => send({ kind: "again" })}>
          <Icon name="again" />
          {t.playAgain}
        </button>
      </div>
    </>
  );
}

interface SetupProps {
  transport: Transport;
  title: string;
  scenery: ComponentChildren;
  rules: ComponentChildren;
  setup: Setup;
  ready?: boolean;
  children: ComponentChildren;
}

/** Everything is already chosen, so that one tap on Play is enough. */
export function SetupFrame({ transport, title, scenery, rules, setup, ready = true, children }: SetupProps) {
  const [opening, setOpening] = useState(false);
  const settled = useSettled(300);
  const [helping, setHelping] = useState(false);
  const [refused, setRefused] = useState<{ problem: Problem; setup: string } | null>(null);

  async function play() {
    setOpening(true);
    const { code, refusal } = await transport.open(setup).catch((error) => ({ code: null, refusal: problemOf(error) }));
    if (code) return location.replace(roomAddress(code));
    setRefused(refusal && { problem: refusal, setup: JSON.stringify(setup) });
    setOpening(false);
  }

  return (
    <main class={`screen setup${settled ? "" : " unsettled"}`}>
      {scenery}
      <header class="top-bar">
        <HomeButton />
        <h1 class="top-middle">{title}</h1>
        <button type="button" class="round" aria-label={t.howToPlay} onClick={() => setHelping(true)}>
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
          {t.play}
        </button>
      </div>
      {helping && (
        <Dialog title={t.howToPlay} onClose={() => setHelping(false)}>
          {rules}
        </Dialog>
      )}
    </main>
  );
}
