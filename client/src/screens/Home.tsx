import { useEffect, useState } from "preact/hooks";
import { NumberCard } from "../gofish/cards";
import { goalOf } from "../gofish/levels";
import { t } from "../locales";
import type { Unfinished } from "../net/protocol";
import type { Transport } from "../net/transport";
import { WordCard } from "../trading/cards";
import { SAMPLES } from "../trading/samples";
import { LanguageButton } from "../ui/LanguageChoice";
import { Animal, Icon, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { MuteButton } from "../voice";
import { roomAddress } from "./route";

export function Home({ transport }: { transport: Transport }) {
  const [unfinished, setUnfinished] = useState<Unfinished[]>([]);
  useEffect(() => {
    // Without the list, the page still starts games, and says there what is wrong.
    transport.unfinished().then(setUnfinished, () => undefined);
  }, [transport]);

  return (
    <main class="screen home">
      <Pond />
      <div class="corners">
        <LanguageButton />
        <MuteButton />
      </div>
      <header class="logo">
        <h1>
          <Ornament name="tropical-fish" />
          {t.title}
        </h1>
        <p>{t.tagline}</p>
      </header>
      <nav class="games">
        <a class="game go-fish" href="#/go-fish">
          <span class="game-art" aria-hidden="true">
            <Animal animal="otter" />
            <span class="trio">
              <NumberCard value={7} />
              <NumberCard value={3} />
            </span>
            <Animal animal="frog" />
          </span>
          <GameTitle name={t.goFish.name} blurb={t.goFish.blurb} />
        </a>
        <a class="game trading" href="#/trading">
          <span class="game-art" aria-hidden="true">
            <i class="awning" />
            <Animal animal="rabbit" />
            <span class="trio">
              <WordCard word={SAMPLES.apple} />
              <WordCard word={SAMPLES.pizza} />
            </span>
            <Animal animal="panda" />
          </span>
          <GameTitle name={t.trading.name} blurb={t.trading.blurb} />
        </a>
      </nav>
      <div class="unfinished">
        {unfinished.map(({ code, setup }) => (
          <a key={code} class="button resume" href={roomAddress(code)}>
            <Ornament name={setup.kind === "go-fish" ? "fishing-pole" : "basket"} />
            <span>
              {t.keepPlaying}
              <small>{setup.kind === "go-fish" ? goalOf(setup) : t.trading.name}</small>
            </span>
            {setup.players.slice(0, 3).map(({ animal }) => (
              <Animal key={animal} animal={animal} />
            ))}
          </a>
        ))}
      </div>
      <footer>
        <a class="button teachers" href="#/teacher">
          <Icon name="print" />
          {t.teacher.link}
        </a>
        {t.credits}
      </footer>
    </main>
  );
}

function GameTitle({ name, blurb }: { name: string; blurb: string }) {
  return (
    <span class="game-title">
      <span>
        <strong>{name}</strong>
        <small>{blurb}</small>
      </span>
      <span class="round go">
        <Icon name="play" />
      </span>
    </span>
  );
}
