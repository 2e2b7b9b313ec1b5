import type { OrnamentName } from "../../ui/ornaments";
import { Ornament } from "../../ui/Picture";

export function RuleList({ steps, pictures }: { steps: string[]; pictures: OrnamentName[] }) {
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
