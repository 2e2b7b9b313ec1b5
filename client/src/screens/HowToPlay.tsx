import { t } from "../locales";
import type { OrnamentName } from "../ui/ornaments";
import { Ornament } from "../ui/Picture";

export function GoFishRules({ target }: { target: number }) {
  return (
    <Steps steps={t.goFish.rules(target)} pictures={["speech-balloon", "fishing-pole", "glowing-star", "crown"]} />
  );
}

export function TradingRules() {
  return <Steps steps={t.trading.rules} pictures={["speech-balloon", "thumbs-up", "glowing-star", "bell"]} />;
}

function Steps({ steps, pictures }: { steps: string[]; pictures: OrnamentName[] }) {
  return (
    <ol class="steps">
      {pictures.map((name, at) => (
        <li key={name}>
          <Ornament name={name} />
          {steps[at]}
        </li>
      ))}
    </ol>
  );
}
