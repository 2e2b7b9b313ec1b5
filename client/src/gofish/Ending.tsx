import { t } from "../locales";
import type { GoFishView, Player } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { PlayAgain } from "../screens/frames";
import { peopleIn, verdict } from "../screens/words";
import { keyed } from "../ui/Hand";
import { Animal, Ornament } from "../ui/Picture";
import { Confetti } from "../ui/scenery";
import { Sum } from "./cards";
import { Score } from "./seats";

export function Ending({ seats, table, send }: { seats: Player[]; table: GoFishView; send: Send }) {
  const { scores, winners } = table.outcome;
  const [me, ...otherPeople] = peopleIn(seats);
  const mine = otherPeople.length === 0 && me !== undefined ? scores[me] : 0;
  const ranked = seats.map((player, seat) => ({ ...player, seat, sets: table.sets[seat] ?? [] }));
  ranked.sort((a, b) => b.sets.length - a.sets.length);

  return (
    <>
      <Confetti />
      <div class="ending">
        <div class="verdict">
          <h2>{verdict(seats, winners)}</h2>
          <p>{mine ? t.goFish.youMade(mine) : t.goFish.goodGame}</p>
        </div>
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
      </div>
      <PlayAgain send={send} />
    </>
  );
}
