import { useEffect } from "preact/hooks";
import { t } from "../../messages";
import { forgetAnnounced } from "../../ui/announce";
import { useSettled } from "../../ui/controls";
import { Animal, Icon } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { CardBack } from "./cards";
import { useNarration } from "./narration";

export function Cover({
  animal,
  name,
  beat,
  onLift,
}: {
  animal: string;
  name: string;
  beat: number;
  onLift: () => void;
}) {
  const settled = useSettled(beat / 2);
  useEffect(forgetAnnounced, []);
  useNarration({ spoken: t("gofish.passTo", { name }), queue: true });
  useKeyboardLead(settled, ".cover button");
  return (
    <div class="cover">
      <h2>{t("gofish.passTo", { name })}</h2>
      <div class="cover-art" aria-hidden="true">
        <Animal animal={animal} />
        <span class="trio">
          <CardBack />
          <CardBack />
          <CardBack />
        </span>
      </div>
      <p>{t("gofish.noPeeking")}</p>
      <button type="button" class="button primary big" disabled={!settled} onClick={onLift}>
        <Icon name="eye" />
        {t("gofish.iAm", { name })}
        <Animal animal={animal} />
      </button>
    </div>
  );
}
