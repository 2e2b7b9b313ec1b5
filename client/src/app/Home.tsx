import { useEffect, useState } from "preact/hooks";
import type { Unfinished } from "../backend/protocol";
import type { Transport } from "../backend/transport";
import { useOpenClasses } from "../backend/useOpenClasses";
import { consoleAddress, JOIN, joinAddress, NEW_CLASS, spacedCode } from "../features/classroom/addresses";
import { PAPER } from "../features/lessons/addresses";
import { PROGRESS } from "../features/progress/addresses";
import { NumberCard } from "../games/gofish/cards";
import { goalOf } from "../games/gofish/levels";
import { WordCard } from "../games/trading/cards";
import { SAMPLES } from "../games/trading/samples";
import { t } from "../messages";
import { LanguageButton } from "../ui/LanguageChoice";
import { Animal, Icon, type IconName, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { MuteButton } from "../ui/voice";
import { keptPlace, roomAddress } from "./route";
import { serverless } from "./site";

const LESSON_KEPT = 12 * 60 * 60_000;

export function Home({ transport }: { transport: Transport }) {
  const [unfinished, setUnfinished] = useState<Unfinished[]>([]);
  useEffect(() => {
    // Without the list, the page still starts games, and says there what is wrong.
    transport.unfinished().then(setUnfinished, () => undefined);
  }, [transport]);
  const [led] = useOpenClasses();
  const place = keptPlace();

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
        {!serverless && (
          <a class="button resume" href={place ? joinAddress(place) : JOIN}>
            <Ornament name="school" />
            <span>{place ? t.classroom.backToClass : t.classroom.pupil.join}</span>
          </a>
        )}
        {place && (
          <a class="button resume" href={JOIN}>
            <span>{t.classroom.pupil.join}</span>
          </a>
        )}
      </div>
      <footer>
        <nav class="for-adults" aria-label={t.menu.title}>
          {led && Date.now() - led.played_at < LESSON_KEPT && (
            <Link
              to={consoleAddress(led.code)}
              icon="sliders"
              label={`${t.classroom.console.title} ${spacedCode(led.code)}`}
            />
          )}
          <Link to={NEW_CLASS} icon="people" label={t.classroom.link} />
          <Link to={PAPER} icon="screen" label={t.paper.title} />
          <Link to="#/teacher" icon="print" label={t.teacher.title} />
          <Link to={PROGRESS} icon="chart" label={t.progress.title} />
        </nav>
        {t.credits}
      </footer>
    </main>
  );
}

function Link({ to, icon, label }: { to: string; icon: IconName; label: string }) {
  return (
    <a class="button teachers" href={to}>
      <Icon name={icon} />
      {label}
    </a>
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
