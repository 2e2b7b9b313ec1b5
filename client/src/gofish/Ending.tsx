import { t } from "../locales";
import type { GoFishView, Player } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { EndFrame } from "../screens/frames";
import { peopleIn, verdict } from "../screens/words";
import { keyed } from "../ui/Hand";
import { Animal, Ornament } from "../ui/Picture";

import { Sum } from "./cards";
import { Score } from "./seats";

export function Ending({ seats, table, send }: { seats: Player[]; table: GoFishView; send: Send }) {
  const { scores, winners } = table.outcome;
  const [me, ...otherPeople] = peopleIn(seats);
  const mine = otherPeople.length === 0 && me !== undefined ? scores[me] : 0;
  const ranked = seats.map((player, seat) => ({ ...player, seat, sets: table.sets[seat] ?? [] }));
  // People come before bots, so that a child sees their own sets without scrolling.
  ranked.sort((a, b) => Number(!!a.bot) - Number(!!b.bot) || b.sets.length - a.sets.length);

  return (
    <EndFrame verdict={verdict(seats, winners)} praise={mine ? t.goFish.youMade(mine) : t.goFish.goodGame} send={send}>
      {ranked.map(({ animal, seat, sets }) => (
        <section key={seat} class={`haul${winners.includes(seat) ? " won" : ""}`} aria-label={t.animal(animal)}>
          <div class="perch">
            {winners.includes(seat) && <Ornament name="crown" class="crown" alt={t.winner} />}
            <Animal animal={animal} />
            <span class="name">
              {t.animal(animal)}
              <Score sets={sets.length} />
            </span>
          </div>
          <ul>
            {keyed(sets.map(String)).map(({ key }, at) => (
              <li key={key}>
                <Sum terms={sets[at] ?? []} total={table.rules.target} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </EndFrame>
  );
}
