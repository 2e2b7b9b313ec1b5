import "./voice.css";
import { t } from "../../messages";
import { Switch } from "../controls";
import { Icon } from "../Picture";
import { setMuted, useMuted } from "./mute";
import { sayAgain } from "./useSpoken";

function turnOn(): void {
  setMuted(false);
  sayAgain();
}

/** A phone has room for one button, so there the menu mutes, and this one brings the sound back. */
export function VoiceButtons() {
  const muted = useMuted();
  return (
    <div class={`voice-buttons${muted ? " muted" : ""}`}>
      {!muted && (
        <button type="button" class="round replay" aria-label={t("common.voice.again")} onClick={sayAgain}>
          <Icon name="ear" />
        </button>
      )}
      <MuteButton />
    </div>
  );
}

export function MuteButton() {
  const muted = useMuted();
  return (
    <button
      type="button"
      class="round mute"
      aria-label={muted ? t("common.voice.unmute") : t("common.voice.mute")}
      onClick={muted ? turnOn : () => setMuted(true)}
    >
      <Icon name={muted ? "silent" : "sound"} />
    </button>
  );
}

export function SoundSwitch() {
  return <Switch label={t("common.voice.sound")} value={!useMuted()} onChange={(on) => setMuted(!on)} />;
}
