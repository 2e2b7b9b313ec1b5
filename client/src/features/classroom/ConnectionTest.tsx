import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { t } from "../../messages";
import { JOIN } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import pageStyles from "../../ui/Page.module.css";
import styles from "./ConnectionTest.module.css";

const TIMEOUT = 4000;
const SLOW = 500;
const TRIES = 5;

/** The middle time of a few requests, in milliseconds. */
async function roundTrip(): Promise<number> {
  const times = [];
  for (let tried = 0; tried < TRIES; tried++) {
    const began = performance.now();
    await backend.openClasses(TIMEOUT);
    times.push(performance.now() - began);
  }
  return Math.round(times.sort((a, b) => a - b)[TRIES >> 1] ?? 0);
}

function remembers(): boolean {
  try {
    localStorage.setItem("swapfish.test", "");
    localStorage.removeItem("swapfish.test");
    return true;
  } catch {
    return false;
  }
}

export function ConnectionTest() {
  const [run, setRun] = useState(0);
  const [found, setFound] = useState<{ time: number | null; socket: boolean } | null>(null);

  useEffect(() => {
    setFound(null);
    Promise.all([roundTrip().catch(() => null), backend.socketOpens(TIMEOUT)]).then(([time, socket]) =>
      setFound({ time, socket }),
    );
  }, [run]);

  const time = found?.time ?? null;
  const findings: [boolean, string][] =
    time === null
      ? [[false, t("classroom.test.unreachable")]]
      : [
          [true, t("classroom.test.reachable")],
          [time < SLOW, time < SLOW ? t("classroom.test.quick", { time }) : t("classroom.test.slow", { time })],
          [!!found?.socket, found?.socket ? t("classroom.test.socket") : t("classroom.test.polling")],
          [remembers(), remembers() ? t("classroom.test.remembers") : t("classroom.test.forgets")],
        ];

  return (
    <Page title={t("classroom.test.title")} back={JOIN}>
      <Panel
        title={
          found
            ? time === null
              ? t("classroom.test.cannotPlay")
              : t("classroom.test.canPlay")
            : t("classroom.test.testing")
        }
      >
        <ul class={styles.findings} aria-live="polite">
          {found &&
            findings.map(([good, finding]) => (
              <li key={finding} class={classes(good && styles.good)}>
                <Icon name={good ? "check" : "close"} class={styles.icon} />
                {finding}
              </li>
            ))}
        </ul>
        <div class={pageStyles.actions}>
          <Button disabled={!found} onClick={() => setRun(run + 1)}>
            <Icon name="again" />
            {t("classroom.test.again")}
          </Button>
          <Button primary href={JOIN}>
            {t("classroom.pupil.join")}
          </Button>
        </div>
      </Panel>
    </Page>
  );
}
