import type { ScoreBar } from "../../backend/protocol";
import { percent, span } from "../shared/figures";
import tryRulesStyles from "./TryRules.module.css";

/** A table, so that it reads aloud and never needs more width than a phone has. */
export function Histogram({ title, bars }: { title: string; bars: ScoreBar[] }) {
  const longest = Math.max(...bars.map(({ share }) => share));
  return (
    <table class={tryRulesStyles.histogram}>
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ low, high, share }) => (
          <tr key={low}>
            <th scope="row">{span(low, high)}</th>
            <td>
              <span style={{ width: `${(75 * share) / longest}%` }} />
              {percent(share)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
