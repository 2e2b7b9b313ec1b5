import { t } from "../../messages";
import { RoundButton } from "../Button";
import { classes } from "../classes";
import { Switch } from "../controls";
import { Icon } from "../Picture";
import { setMuted, useMuted } from "./mute";
import { sayAgain } from "./useSpoken";
import styles from "./VoiceButtons.module.css";

function turnOn(): void {
  setMuted(false);
  sayAgain();
}

/** A phone has room for one button, so there the menu mutes, and this one brings the sound back. */
export function VoiceButtons() {
  const muted = useMuted();
  return (
    <div class={classes(styles.voiceButtons, muted && styles.muted)}>
      {!muted && (
        <RoundButton class={styles.round} aria-label={t("common.voice.again")} onClick={sayAgain}>
          <Icon name="ear" />
        </RoundButton>
      )}
      <MuteButton class={classes(styles.round, styles.mute)} />
    </div>
  );
}

export function MuteButton({ class: kind }: { class?: string }) {
  const muted = useMuted();
  return (
    <RoundButton
      class={kind}
      aria-label={muted ? t("common.voice.unmute") : t("common.voice.mute")}
      onClick={muted ? turnOn : () => setMuted(true)}
    >
      <Icon name={muted ? "silent" : "sound"} />
    </RoundButton>
  );
}

export function SoundSwitch() {
  return <Switch label={t("common.voice.sound")} value={!useMuted()} onChange={(on) => setMuted(!on)} />;
}
