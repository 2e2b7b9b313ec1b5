import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import type { Unfinished } from "../backend/protocol";
import { useOpenClasses } from "../backend/useOpenClasses";
import { lastClass } from "../features/classroom/lastClass";
import { GAMES, gameOf } from "../games/registry";
import { t } from "../messages";
import { consoleAddress, JOIN, joinAddress, LESSONS, NEW_CLASS, PROGRESS, roomAddress } from "../ui/addresses";
import { LanguageButton } from "../ui/LanguageChoice";
import { Animal, Icon, type IconName, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { spacedCode } from "../ui/spacedCode";
import { MuteButton } from "../ui/voice";

const LESSON_KEPT = 12 * 60 * 60_000;

export function Home() {
  const [unfinished, setUnfinished] = useState<Unfinished[]>([]);
  useEffect(() => {
    // Without the list, the page still starts games, and says there what is wrong.
    backend.unfinishedRooms().then(setUnfinished, () => undefined);
  }, []);
  const [led] = useOpenClasses();
  const place = lastClass();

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
          {t("common.title")}
        </h1>
        <p>{t("common.tagline")}</p>
      </header>
      <nav class="games">
        {GAMES.map((game) => (
          <a key={game.kind} class={`game ${game.kind}`} href={`#/${game.kind}`}>
            <span class="game-art" aria-hidden="true">
              <game.Art />
            </span>
            <GameTitle {...game.text()} />
          </a>
        ))}
      </nav>
      <div class="unfinished">
        {unfinished.map(({ code, setup }) => (
          <a key={code} class="button resume" href={roomAddress(code)}>
            <Ornament name={gameOf(setup).resumeIcon} />
            <span>
              {t("common.keepPlaying")}
              <small>{gameOf(setup).titleOf(setup)}</small>
            </span>
            {setup.players.slice(0, 3).map(({ animal }) => (
              <Animal key={animal} animal={animal} />
            ))}
          </a>
        ))}
        {backend.abilities.classes && (
          <a class="button resume" href={place ? joinAddress(place) : JOIN}>
            <Ornament name="school" />
            <span>{place ? t("classroom.backToClass") : t("classroom.pupil.join")}</span>
          </a>
        )}
        {place && (
          <a class="button resume" href={JOIN}>
            <span>{t("classroom.pupil.join")}</span>
          </a>
        )}
      </div>
      <footer>
        <nav class="for-adults" aria-label={t("common.menu.title")}>
          {led && Date.now() - led.played_at < LESSON_KEPT && (
            <Link
              to={consoleAddress(led.code)}
              icon="sliders"
              label={`${t("classroom.console.title")} ${spacedCode(led.code)}`}
            />
          )}
          <Link to={NEW_CLASS} icon="people" label={t("classroom.link")} />
          <Link to={LESSONS} icon="screen" label={t("paper.title")} />
          <Link to="#/teacher" icon="print" label={t("teacher.title")} />
          <Link to={PROGRESS} icon="chart" label={t("progress.title")} />
        </nav>
        {t("common.credits")}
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
