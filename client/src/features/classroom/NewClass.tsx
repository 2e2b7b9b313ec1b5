import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { ClassSetup } from "../../backend/protocol";
import { USUAL_CLASS, USUAL_FAMILY } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { useOpenClasses } from "../../backend/useOpenClasses";
import { gameNamed, gameOf } from "../../games/registry";
import { TryRules } from "../../games/trials/TryRules";
import { language, t } from "../../messages";
import { consoleAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Choice, Stepper } from "../../ui/controls";
import { GroupChoice, HOME_GROUP, useGroupChoice } from "../../ui/GroupChoice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ClassForm } from "./ClassForm";
import pageStyles from "../../ui/Page.module.css";
import styles from "./NewClass.module.css";

const usualFor = (family: boolean) => (family ? USUAL_FAMILY : USUAL_CLASS);

function firstSetup(family: boolean): ClassSetup {
  const usual = usualFor(family);
  const last = recall("class-setup") as ClassSetup | null;
  const game = last?.kind === "class" && last.family === family && gameNamed(last.game.kind);
  return game ? { ...usual, ...last, game: { ...game.classroom.usualSetup, ...last.game } } : usual;
}

export function NewClass({ family }: { family: boolean }) {
  const [setup, setSetup] = useState(() => firstSetup(family));
  const [pupils, setPupils] = useState(30);
  const group = useGroupChoice(family ? HOME_GROUP : null);
  const classes = useOpenClasses();
  const { busy, problem, run } = useJob();
  const { game } = setup;
  const { classroom } = gameOf(game);
  const groupSize = classroom.groupSize?.(setup);
  const when = (time: number, timeStyle?: "short") =>
    new Date(time).toLocaleString(language, {
      month: "short",
      day: "numeric",
      ...(timeStyle && { hour: "numeric", minute: "2-digit" }),
    });

  function playAs(family: boolean) {
    setSetup({ ...setup, family, traders: usualFor(family).traders });
    if (!group.id || group.id === HOME_GROUP) group.choose(family ? HOME_GROUP : null);
  }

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
          <Choice
            label={t("classroom.setup.who")}
            options={[false, true]}
            value={setup.family}
            onChange={playAs}
            show={(chosen) => (chosen ? t("classroom.setup.family") : t("classroom.setup.aClass"))}
          />
          <ClassForm value={setup} onChange={setSetup} />
        </Panel>
        <div>
          <Panel title={t("progress.keepTitle")}>
            <GroupChoice {...group} />
          </Panel>
          <Panel title={t("lab.title")}>
            <TryRules setup={game} pupils={groupSize ?? pupils}>
              {!groupSize && (
                <Stepper label={t("classroom.setup.pupils")} value={pupils} limits={[2, 60]} onChange={setPupils} />
              )}
            </TryRules>
          </Panel>
        </div>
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
