import { useState } from "preact/hooks";
import { GAMES } from "../../games/registry";
import type { Game } from "../../games/shared/game";
import { t } from "../../messages";
import { MY_LESSONS } from "../../ui/addresses";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import { Page } from "../../ui/Page";
import formStyles from "../../ui/forms.module.css";
import styles from "./NewLesson.module.css";

export function NewLesson() {
  const [game, setGame] = useState<Game | null>(null);
  return (
    <Page title={t("planning.new")} back={MY_LESSONS}>
      <fieldset class={formStyles.field}>
        <legend>{t("planning.start.which")}</legend>
        <div class={classes(styles.games, game && styles.chosen)}>
          {GAMES.map((each) => (
            <Option key={each.kind} class={styles.game} chosen={each === game} onClick={() => setGame(each)}>
              {!game && (
                <span class={styles.art}>
                  <each.Art />
                </span>
              )}
              <span class={styles.name}>
                {each.text().name}
                <small>{t(`planning.start.teaches.${each.kind}`)}</small>
              </span>
            </Option>
          ))}
        </div>
      </fieldset>
      {game && <game.planning.Start key={game.kind} />}
    </Page>
  );
}
