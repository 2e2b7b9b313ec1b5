import { useEffect } from "preact/hooks";
import { t } from "../../messages";
import { forgetAnnounced } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { Animal, Icon } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { useNudge } from "../../ui/useNudge";
import { CardBack } from "./cards";
import { useNarration } from "./narration";
import cardStyles from "../../ui/card.module.css";
import styles from "./Cover.module.css";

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
  useNudge(name, null);
  useKeyboardLead(settled, "[data-spot=cover] button");
  return (
    <div class={styles.cover} data-spot="cover">
      <h2>{t("gofish.passTo", { name })}</h2>
      <div class={styles.coverArt} aria-hidden="true">
        <Animal animal={animal} class={styles.animal} />
        <span class={classes(cardStyles.trio, styles.trio)}>
          <CardBack />
          <CardBack />
          <CardBack />
        </span>
      </div>
      <p>{t("gofish.noPeeking")}</p>
      <Button primary big disabled={!settled} onClick={onLift}>
        <Icon name="eye" />
        {t("gofish.iAm", { name })}
        <Animal animal={animal} />
      </Button>
    </div>
  );
}
