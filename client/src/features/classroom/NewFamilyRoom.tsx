import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP } from "../../backend/children";
import type { ClassSetup } from "../../backend/protocol";
import { USUAL_FAMILY } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { useOpenClasses } from "../../backend/useOpenClasses";
import { gameNamed, gameOf } from "../../games/registry";
import { language, t } from "../../messages";
import { consoleAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ClassForm } from "./ClassForm";
import pageStyles from "../../ui/Page.module.css";
import styles from "./NewFamilyRoom.module.css";

function firstSetup(): ClassSetup {
  const last = recall("class-setup") as ClassSetup | null;
  const game = last?.kind === "class" && last.family && gameNamed(last.game.kind);
  return game ? { ...USUAL_FAMILY, ...last, game: { ...game.classroom.usualSetup, ...last.game } } : USUAL_FAMILY;
}

/** A family needs no lesson. A class's room is opened from one. */
export function NewFamilyRoom() {
  const [setup, setSetup] = useState(firstSetup);
  const group = useGroupChoice(HOME_GROUP);
  const classes = useOpenClasses();
  const { busy, problem, run } = useJob();
  const { game } = setup;
  const { classroom } = gameOf(game);
  const when = (time: number, timeStyle?: "short") =>
    new Date(time).toLocaleString(language, {
      month: "short",
      day: "numeric",
      ...(timeStyle && { hour: "numeric", minute: "2-digit" }),
    });

  async function open() {
    const code = await backend.openRoom(await group.applyTo(setup));
    remember("class-setup", { ...setup, game: classroom.remembered?.(game) ?? game });
    location.hash = consoleAddress(code);
  }

  return (
    <Page title={t("classroom.title")} back="#/">
      {classes.length > 0 && (
        <Panel title={t("classroom.setup.yourRooms")}>
          <div class={pageStyles.actions}>
            {classes.map(({ code, played_at, expires_at }) => (
              <Button key={code} class={styles.openClass} href={consoleAddress(code)}>
                <span>
                  {spacedCode(code)}
                  <small>
                    {t("classroom.setup.used", { last: when(played_at, "short"), until: when(expires_at) })}
                  </small>
                </span>
              </Button>
            ))}
          </div>
        </Panel>
      )}
      <div class={pageStyles.twoColumns}>
        <Panel title={t("classroom.setup.newRoom")}>
          <ClassForm value={setup} onChange={setSetup} />
        </Panel>
        <Panel title={t("progress.keepTitle")}>
          <GroupChoice {...group} />
        </Panel>
      </div>
      <div class={pageStyles.actionBar}>
        <Warning problem={problem} />
        <span>{t("classroom.setup.privacy")}</span>
        <Button primary disabled={busy || classroom.isReady?.(game) === false} onClick={() => run(open)}>
          <Icon name="people" />
          {t("classroom.setup.open")}
        </Button>
      </div>
    </Page>
  );
}
