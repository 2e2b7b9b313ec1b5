import { useEffect } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import { remember } from "../../backend/remembered";
import type { Transport } from "../../backend/transport";
import { GoFishStep } from "../../games/gofish/lesson/Steps";
import { explain } from "../../games/shared/players";
import { TradingStep } from "../../games/trading/lesson/Steps";
import { t } from "../../messages";
import { reading } from "../../ui/boards/Clock";
import { Page } from "../../ui/Page";
import { Icon, Ornament } from "../../ui/Picture";
import { MuteButton } from "../../ui/voice";
import { type Game, lastStep, PAPER, STEPS, type Step, stepAddress, stepNamed } from "./addresses";
import { useLesson, useTime } from "./useLesson";

interface Props {
  transport: Transport;
  desk: Desk;
}

export function PaperPages({ route, ...reach }: Props & { route: string }) {
  const [, , game, step] = route.split("/");
  if (game === "trading" || game === "go-fish")
    return <LessonPage key={game} game={game} step={stepNamed(game, step) ?? lastStep(game)} {...reach} />;
  return (
    <Page title={t.paper.title} back="#/">
      <p>{t.paper.about}</p>
      <div class="paper-games">
        <a class="option" href={stepAddress("trading", lastStep("trading"))}>
          <Ornament name="basket" />
          {t.trading.name}
          <small>{t.paper.tradingAbout}</small>
        </a>
        <a class="option" href={stepAddress("go-fish", lastStep("go-fish"))}>
          <Ornament name="tropical-fish" />
          {t.goFish.name}
          <small>{t.paper.goFishAbout}</small>
        </a>
      </div>
    </Page>
  );
}

function LessonPage({ game, step, transport, desk }: Props & { game: Game; step: Step }) {
  const { lesson, problem, change, saved } = useLesson(game);
  const time = useTime(lesson?.time);
  useEffect(() => remember(`paper.${game}`, step), [game, step]);

  // The demonstration is a room, which brings its own landmarks and heading.
  const inRoom = step === "demonstration" && lesson?.pond;
  const Body = inRoom ? "div" : "main";
  const ticking = lesson?.time.running && time.left > 0;

  return (
    <div class="paper" data-saved={String(saved)}>
      <nav aria-label={t.paper.title}>
        <a class="round" href={PAPER} aria-label={t.teacher.back}>
          <Icon name="back" />
        </a>
        <ol>
          {STEPS[game].map((each) => (
            <li key={each}>
              <a href={stepAddress(game, each)} aria-current={each === step ? "step" : undefined}>
                {t.paper.steps[each]}
                {ticking && each !== step && (each === "trade" || each === "play") && (
                  <small>{reading(time.left).text}</small>
                )}
              </a>
            </li>
          ))}
        </ol>
        <MuteButton />
      </nav>
      <Body class="paper-step" key={step}>
        {!inRoom && <h1 class="unseen">{t.paper.steps[step]}</h1>}
        {lesson && game === "trading" && <TradingStep step={step} lesson={lesson} time={time} desk={desk} />}
        {lesson && game === "go-fish" && <GoFishStep step={step} lesson={lesson} time={time} transport={transport} />}
        {problem?.code === "damaged" && (
          <button type="button" class="button primary afresh" onClick={() => change({ kind: "next-class" })}>
            {t.paper.afresh}
          </button>
        )}
      </Body>
      {problem && (
        <p class="toast" role="alert">
          {problem.code === "unreachable" ? t.paper.offline : explain(problem)}
        </p>
      )}
    </div>
  );
}
