import type { RoomView } from "../../backend/protocol";
import { t } from "../../messages";
import type { OrnamentName } from "../../ui/ornaments";
import { Ornament } from "../../ui/Picture";

export function RulesOf({ screen }: { screen: RoomView["screen"] }) {
  return (
    <>
      <h3>{t.howToPlay}</h3>
      {screen.kind === "go-fish" ? (
        <GoFishRules {...screen.table.rules} together={screen.together} />
      ) : (
        <TradingRules />
      )}
    </>
  );
}

export function GoFishRules({ target, sums, together }: { target: number; sums?: string; together?: boolean }) {
  return (
    <Steps
      steps={t.goFish.rules(target, sums, together)}
      pictures={["speech-balloon", "fishing-pole", "glowing-star", "crown"]}
    />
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
