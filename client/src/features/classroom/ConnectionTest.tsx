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
  const text = t.classroom.test;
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
      ? [[false, text.unreachable]]
      : [
          [true, text.reachable],
          [time < SLOW, time < SLOW ? text.quick(time) : text.slow(time)],
          [!!found?.socket, found?.socket ? text.socket : text.polling],
          [remembers(), remembers() ? text.remembers : text.forgets],
        ];

  return (
    <Page title={text.title} back={JOIN}>
      <Panel title={found ? (time === null ? text.cannotPlay : text.canPlay) : text.testing}>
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
            {text.again}
          </button>
          <a class="button primary" href={JOIN}>
            {t.classroom.pupil.join}
          </a>
        </div>
      </Panel>
    </Page>
  );
}
