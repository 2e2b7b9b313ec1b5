import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import type { Player, TradingScreen } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { animalAt, nameAt } from "../screens/words";
import { HoldButton } from "../ui/controls";
import { Animal, Ornament } from "../ui/Picture";
import { Coin, Crossed, TeamMark, teamOf, WordMark, wordIn, wordsIn } from "./cards";

/** The class, each at a stall, and who is talking to whom. */
export function Stalls({
  seats,
  screen,
  lacked,
  send,
}: {
  seats: Player[];
  lacked: Map<number, string>;
  screen: TradingScreen;
  send: Send;
}) {
  const { seat, partners, hand } = screen.market;
  const me = seat ?? 0;
  const [busy, setBusy] = useState<number | null>(null);
  const allAlike = new Set(hand).size === 1;

  useEffect(() => {
    if (busy !== null && partners[busy] === null) setBusy(null);
  }, [busy, partners]);

  async function goUpTo(partner: number) {
    const refusal = await send({ kind: "meet", seat: me, partner });
    if (refusal?.code === "busy" && refusal.details.seat === partner) setBusy(partner);
  }

  return (
    <div class="market">
      <p class="prompt" role="status">
        <Ornament
          name={allAlike ? "glowing-star" : busy === null ? "backhand-index-pointing-down" : "speech-balloon"}
        />
        {allAlike ? t.trading.fullHand : busy === null ? t.trading.choose : t.trading.busy(nameAt(seats, busy))}
      </p>
      {allAlike && <HoldButton label={t.menu.ring} onHeld={() => send({ kind: "finish" })} />}
      <div class={`stalls${seats.length > 13 ? " many" : ""}`}>
        {seats.map(({ animal }, at) => {
          const partner = partners[at] ?? null;
          const name = t.animal(animal);
          const missing = lacked.get(at);
          return (
            at !== me && (
              <button
                type="button"
                key={animal}
                class={`stall hue-${at % 7}${partner === null ? "" : " busy"}`}
                aria-label={partner === null ? t.trading.talkTo(name) : t.trading.talking(name, nameAt(seats, partner))}
                onClick={() => goUpTo(at)}
                data-spot={`seat-${at}`}
              >
                <i class="awning" />
                <Animal animal={animal} />
                <span class="sign">{name}</span>
                <TeamMark team={teamOf(screen, at)} />
                {missing && (
                  <span class="lacked">
                    <Crossed word={wordIn(screen, missing)} />
                  </span>
                )}
                {partner !== null && (
                  <span class="visitor">
                    <Animal animal={animalAt(seats, partner)} />
                  </span>
                )}
              </button>
            )
          );
        })}
      </div>
      <ul class="prices" aria-label={t.trading.board}>
        {wordsIn(screen)
          .filter(({ points }) => screen.words.length <= 10 || points !== 1)
          .map((word) => (
            <li key={word.word}>
              <WordMark word={word} />
              <Coin points={word.points ?? 0} />
            </li>
          ))}
      </ul>
    </div>
  );
}
