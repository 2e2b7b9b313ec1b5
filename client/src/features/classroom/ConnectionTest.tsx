import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { t } from "../../messages";
import { JOIN } from "../../ui/addresses";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";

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
        <ul class="findings" aria-live="polite">
          {found &&
            findings.map(([good, finding]) => (
              <li key={finding} class={good ? "good" : "bad"}>
                <Icon name={good ? "check" : "close"} />
                {finding}
              </li>
            ))}
        </ul>
        <div class="actions">
          <button type="button" class="button" disabled={!found} onClick={() => setRun(run + 1)}>
            <Icon name="again" />
            {t("classroom.test.again")}
          </button>
          <a class="button primary" href={JOIN}>
            {t("classroom.pupil.join")}
          </a>
        </div>
      </Panel>
    </Page>
  );
}
