import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Problem, Setup } from "../../backend/protocol";
import { noteWaiting } from "../../backend/site";
import type { Send } from "../../backend/useRoom";
import { explain, t } from "../../messages";
import { roomAddress } from "../../ui/addresses";
import { Button, RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { HomeButton, useSettled } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import { Confetti } from "../../ui/scenery";
import { sound, useSpoken, VoiceButtons } from "../../ui/voice";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./frames.module.css";

/** `class` goes on the middle of the bar, around the children. */
export function TopBar({
  onMenu,
  children,
  class: kind,
}: {
  onMenu: () => void;
  children?: ComponentChildren;
  class?: string;
}) {
  return (
    <header class={screenStyles.topBar} data-spot="top-bar">
      <HomeButton />
      <div class={classes(screenStyles.topMiddle, kind)}>{children}</div>
      <VoiceButtons />
      <RoundButton aria-label={t("common.menu.title")} onClick={onMenu}>
        <Icon name="menu" />
      </RoundButton>
    </header>
  );
}

export function EndFrame({
  verdict,
  praise,
  send,
  onward,
  children,
}: {
  verdict: string;
  praise: string;
  send: Send;
  onward?: Onward;
  children: ComponentChildren;
}) {
  const settled = useSettled(1000);
  const again = { disabled: !settled, onClick: () => send({ kind: "again" }) };
  useSpoken(`${verdict} ${praise}`, { queue: true });
  useEffect(() => sound("win"), []);
  return (
    <>
      <Confetti />
      <Scroller spot="ending" class={styles.ending} label={t("common.results")}>
        <div class={styles.verdict}>
          <h2>{verdict}</h2>
          <p>{praise}</p>
        </div>
        {children}
      </Scroller>
      <div class={classes(screenStyles.footer, onward && styles.ways)} data-spot="footer">
        {onward ? (
          <>
            <RoundButton aria-label={t("common.playAgain")} {...again}>
              <Icon name="again" />
            </RoundButton>
            <Button primary big class={styles.onward} disabled={!settled} onClick={() => location.replace(onward.href)}>
              <Icon name="play" />
              {onward.title}
            </Button>
          </>
        ) : (
          <Button primary big {...again}>
            <Icon name="again" />
            {t("common.playAgain")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Another game, which an ending offers ahead of the same one again. */
export interface Onward {
  title: string;
  href: string;
}

interface SetupProps {
  title: string;
  scenery: ComponentChildren;
  rules: ComponentChildren;
  setup: Setup;
  /** Gives the setup to play by, while `setup` is only a guess. */
  awaited?: () => Promise<Setup>;
  ready?: boolean;
  /** What goes behind the grown-ups' button. */
  options?: ComponentChildren;
  /** Goes on the sheet. */
  class?: string;
  children: ComponentChildren;
}

/** Everything is already chosen, so that one tap on Play is enough. */
export function SetupFrame(props: SetupProps) {
  const { title, scenery, rules, setup, awaited, ready = true, options, class: kind, children } = props;
  const [adjusting, setAdjusting] = useState(false);
  const [opening, setOpening] = useState(false);
  const settled = useSettled(300);
  const [helping, setHelping] = useState(false);
  const [refused, setRefused] = useState<{ problem: Problem; setup: string } | null>(null);

  async function play() {
    setOpening(true);
    noteWaiting();
    let chosen = setup;
    try {
      if (awaited) chosen = await awaited();
      location.replace(roomAddress(await backend.openRoom(chosen)));
    } catch (error) {
      setRefused({ problem: problemOf(error), setup: JSON.stringify(chosen) });
      setOpening(false);
    }
  }

  return (
    <main
      class={classes(screenStyles.screen, screenStyles.setup, !settled && screenStyles.unsettled)}
      data-settled={settled}
    >
      {scenery}
      <header class={screenStyles.topBar} data-spot="top-bar">
        <HomeButton />
        <h1 class={screenStyles.topMiddle}>{title}</h1>
        <RoundButton aria-label={t("common.howToPlay")} onClick={() => setHelping(true)}>
          <Icon name="help" />
        </RoundButton>
        {options && (
          <RoundButton aria-label={t("common.menu.title")} onClick={() => setAdjusting(true)}>
            <Icon name="menu" />
          </RoundButton>
        )}
      </header>
      <div class={classes(screenStyles.sheet, kind)}>{children}</div>
      <div class={screenStyles.footer} data-spot="footer">
        {refused?.setup === JSON.stringify(setup) && (
          <p class={classes(textStyles.warning, screenStyles.warning)} role="alert">
            {explain(refused.problem)}
          </p>
        )}
        <Button primary big class={screenStyles.button} disabled={opening || !ready} onClick={play}>
          <Icon name="play" />
          {t("common.play")}
        </Button>
      </div>
      {adjusting && (
        <Dialog title={t("common.menu.title")} onClose={() => setAdjusting(false)}>
          {options}
        </Dialog>
      )}
      {helping && (
        <Dialog title={t("common.howToPlay")} onClose={() => setHelping(false)}>
          {rules}
        </Dialog>
      )}
    </main>
  );
}
