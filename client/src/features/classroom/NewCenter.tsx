/** Where a teacher turns this device, or any other, into a center for a saved class. */
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { type ClassSetup, USUAL_FAMILY } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { useJoinAddresses } from "../../backend/useJoinAddresses";
import { t } from "../../messages";
import { centerAddress, consoleAddress, groupAddress, SAVED } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { Invitation } from "./Invitation";
import pageStyles from "../../ui/Page.module.css";

/** A class keeps its center's room for as long as that lasts, so that its tablets need no new code. */
async function centerOf(group: string): Promise<string> {
  const kept = (await backend.openClasses()).find(({ code }) => code === recall(`center-of.${group}`));
  if (kept) return kept.code;
  const children = await backend.call("children", { group });
  const animals = children.flatMap(({ member, games }) => (games ? [member.animal] : []));
  const game = { ...USUAL_FAMILY.game, group };
  const setup: ClassSetup = { ...USUAL_FAMILY, game, animals, family: false, center: true };
  const code = await backend.openRoom(setup);
  remember(`center-of.${group}`, code);
  return code;
}

export function NewCenter({ group }: { group: string }) {
  const [code, setCode] = useState<string | null>(null);
  const { problem, run } = useJob();
  useEffect(() => {
    run(async () => {
      const opened = await centerOf(group);
      // Asking tells the room who is in the class.
      await backend.roomPonds(opened);
      setCode(opened);
    });
  }, []);

  return (
    <Page title={t("children.center.title")} back={groupAddress(group)}>
      <Warning problem={problem} />
      {!code && !problem && <p role="status">{t("teacher.working")}</p>}
      {code && (
        <Panel title={t("children.center.here")}>
          <p>{t("children.center.about")}</p>
          <div class={pageStyles.actions}>
            <Button primary href={centerAddress(code)}>
              <Icon name="play" />
              {t("children.center.start")}
            </Button>
          </div>
          <small>{t("children.center.leaving")}</small>
        </Panel>
      )}
      {code && (
        <Panel title={t("children.center.elsewhere")}>
          {backend.abilities.classes ? (
            <OtherTablets code={code} />
          ) : (
            <>
              <p>{t("children.center.byFile")}</p>
              <div class={pageStyles.actions}>
                <Button href={SAVED}>
                  <Icon name="save" />
                  {t("site.saveFile")}
                </Button>
              </div>
            </>
          )}
        </Panel>
      )}
    </Page>
  );
}

function OtherTablets({ code }: { code: string }) {
  return (
    <>
      <p>{t("children.center.byCode")}</p>
      <Invitation code={code} joinInfo={useJoinAddresses(code)} />
      <div class={pageStyles.actions}>
        <Button href={consoleAddress(code)}>
          <Icon name="sliders" />
          {t("classroom.console.title")}
        </Button>
      </div>
    </>
  );
}
