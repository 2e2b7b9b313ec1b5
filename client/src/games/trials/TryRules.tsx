/** Lets bots play a lesson many times, and shows what came of it beside the trial before. */

import { useState } from "preact/hooks";
import type { Setup } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { gameOf } from "../registry";
import type { AnyForecast } from "../shared/game";
import { Histogram } from "./Histogram";
import styles from "./TryRules.module.css";

interface Props {
  kind: Setup["kind"];
  /** Differs whenever the forecast would. */
  rules: string;
  ask(): Promise<AnyForecast | null>;
  disabled: boolean;
}

interface Outcome {
  rules: string;
  forecast: AnyForecast;
}

export function TryRules({ kind, rules, ask, disabled }: Props) {
  const { trial } = gameOf({ kind });
  const [trials, setTrials] = useState<Outcome[]>([]);
  const [asked, setAsked] = useState("");
  const { busy, problem, run } = useJob();
  const [latest, earlier] = trials;

  const tryThem = () =>
    run(async () => {
      setAsked(rules);
      const forecast = await ask();
      if (forecast)
        setTrials((old) => [{ rules, forecast }, ...old.filter((each) => each.rules !== rules).slice(0, 1)]);
    });

  const stale = latest && latest.rules !== rules;
  const status = busy
    ? t("lab.trying")
    : stale
      ? t("lab.changed")
      : latest
        ? trial.basisOf(latest.forecast)
        : t("lab.offer");
  const before = earlier && trial.figuresOf(earlier.forecast);
  return (
    <div class={styles.tryRules}>
      <Button class={styles.button} disabled={disabled} aria-busy={busy} onClick={tryThem}>
        {t("lab.button")}
      </Button>
      <p role="status">{status}</p>
      <Warning problem={asked === rules ? problem : null} />
      {latest && (
        <div class={classes(styles.tried, stale && styles.stale)}>
          <table>
            {before && (
              <thead>
                <tr>
                  <td />
                  <th scope="col">{t("lab.latest")}</th>
                  <th scope="col">{t("lab.before")}</th>
                </tr>
              </thead>
            )}
            <tbody>
              {trial.figuresOf(latest.forecast).map(([label, figure], row) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{figure}</td>
                  {before && <td>{before[row]?.[1]}</td>}
                </tr>
              ))}
            </tbody>
          </table>
          <small>{t("lab.ranges")}</small>
          <Histogram title={trial.histogramTitle()} bars={latest.forecast.bars} />
        </div>
      )}
    </div>
  );
}
