import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Button, RoundButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { LanguageButton } from "../../../ui/LanguageChoice";
import { Icon, Ornament } from "../../../ui/Picture";
import { Square } from "../../../ui/scenery";
import { TeamMark } from "../../shared/TeamMark";
import { Counter } from "./Counter";
import { Counting, Score } from "./Counting";
import { type Asked, Dialogs } from "./Dialogs";
import { times } from "./digits";
import { Answer, Offer, Outcome, Reply } from "./Exchange";
import { teamOf } from "./link";
import { type Game, Panel, Prompt, Step, StopHand, Tag, Tags } from "./parts";
import { bellOf, canRenumber, numbered, reopened, replyPutAway, stopping } from "./play";
import { Talk } from "./Talk";
import { Values } from "./Values";
import screenStyles from "../../../ui/screen.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./Pupil.module.css";

/** What a pupil has begun that binds nobody yet, and so is not stored. */
type Doing = { what: "talk"; friend: number } | { what: "answer"; friend: number | null } | { what: "number" } | null;

export function Pupil({ kept, ...game }: Game & { kept: boolean }) {
  const { play } = game;
  return (
    <main class={classes(screenStyles.screen, styles.page)}>
      <Square />
      {/* A move, in this tab or another, drops whatever was begun before it. */}
      <Screen key={[play.number, play.round, play.ended.length, !play.offer, !bellOf(play)].join()} game={game} />
      {!kept && (
        <p class={textStyles.warning} role="alert">
          {t("pupil.notKept")}
        </p>
      )}
    </main>
  );
}

function Screen({ game }: { game: Game }) {
  const { link, play, act } = game;
  const [doing, setDoing] = useState<Doing>(null);
  const [asked, ask] = useState<Asked | null>(null);
  const [{ number, offer }, bell, done] = [play, bellOf(play), () => setDoing(null)];

  if (number === null || doing?.what === "number")
    return (
      <>
        <header class={screenStyles.topBar}>
          {doing && <Back onClick={done} />}
          <h1 class={screenStyles.topMiddle}>{t("trading.name")}</h1>
          <LanguageButton />
        </header>
        <OwnNumber game={game} onDone={done} />
      </>
    );

  function talkTo(friend: number) {
    act(replyPutAway);
    setDoing({ what: "talk", friend });
  }

  function body(): ComponentChildren {
    if (offer) return <Offer game={game} offer={offer} />;
    if (doing?.what === "talk") return <Talk game={game} friend={doing.friend} onDone={done} />;
    if (doing?.what === "answer") {
      const onFriend = (friend: number) => setDoing({ what: "answer", friend });
      return <Answer game={game} friend={doing.friend} onFriend={onFriend} onDone={done} />;
    }
    if (!bell) return <Market game={game} onFriend={talkTo} />;
    if (bell.counted === null) return <Counting game={game} />;
    return <Score game={game} count={bell.counted} onNext={() => ask("next")} />;
  }

  const friend = doing?.friend ?? null;
  const mayBeAwaited = doing?.what !== "answer" && (friend ?? Math.max(...link.numbers)) > number;
  const stop = offer
    ? !offer.stopping && (() => act((now) => stopping(now, true)))
    : mayBeAwaited && (() => setDoing({ what: "answer", friend }));
  const back = offer
    ? offer.stopping && (() => act((now) => stopping(now, false)))
    : doing
      ? done
      : bell?.counted === null && (() => act(reopened));

  return (
    <>
      <header class={classes(screenStyles.topBar, styles.bar)}>
        {back && <Back onClick={back} />}
        <button
          type="button"
          class={styles.own}
          aria-label={t("pupil.youAre", { number })}
          disabled={!canRenumber(play)}
          onClick={() => setDoing({ what: "number" })}
        >
          <Tag number={number} />
          {canRenumber(play) && <Icon name="pencil" class={styles.pencil} />}
          <TeamMark team={teamOf(link, number)} class={styles.team} />
        </button>
        <h1 class={styles.round}>
          <button type="button" disabled={offer !== null} onClick={() => ask("round")}>
            {t("pupil.round", { round: play.round + 1 })}
          </button>
        </h1>
        {stop && (
          <RoundButton aria-label={t("pupil.stop")} onClick={stop}>
            <StopHand />
          </RoundButton>
        )}
        {!offer && !doing && !bell && (
          <RoundButton aria-label={t("pupil.bell")} onClick={() => ask("bell")}>
            <Ornament name="bell" />
          </RoundButton>
        )}
        <RoundButton aria-label={t("common.menu.title")} onClick={() => ask("menu")}>
          <Icon name="menu" />
        </RoundButton>
      </header>
      {body()}
      {asked && <Dialogs game={game} asked={asked} onClose={() => ask(null)} />}
    </>
  );
}

function Back({ onClick }: { onClick: () => void }) {
  return (
    <RoundButton aria-label={t("pupil.back")} onClick={onClick}>
      <Icon name="back" />
    </RoundButton>
  );
}

function OwnNumber({ game: { link, act }, onDone }: { game: Game; onDone: () => void }) {
  const [late, setLate] = useState(false);
  const [all, spares] = [times(link.pupils, (at) => at + 1), link.numbers.filter((number) => number > link.pupils)];

  function pick(number: number) {
    if (!link.numbers.includes(number)) return setLate(true);
    act((now) => numbered(link, now, number));
    onDone();
  }

  return late ? (
    <Step key="late">
      <Panel>
        <Prompt text={spares.length ? t("pupil.askForSpare") : t("pupil.noSpare")} />
        <Tags label={t("pupil.spareNumbers")} numbers={spares} onPick={pick} />
        <Button class={styles.aside} onClick={() => setLate(false)}>
          <Icon name="back" />
          {t("pupil.back")}
        </Button>
      </Panel>
    </Step>
  ) : (
    <Step key="number">
      <Panel class={styles.naming}>
        <p class={styles.unknown} aria-hidden="true">
          {t("common.signs.unknown")}
        </p>
        <Prompt text={t("pupil.pickNumber")} />
        <Tags label={t("pupil.numbers")} numbers={all} dim={(number) => !link.numbers.includes(number)} onPick={pick} />
        <Button quiet class={styles.aside} onClick={() => setLate(true)}>
          {t("pupil.late")}
        </Button>
      </Panel>
    </Step>
  );
}

function Market({ game, onFriend }: { game: Game; onFriend: (friend: number) => void }) {
  const friends = game.link.numbers.filter((number) => number !== game.play.number);
  return (
    <>
      <Step>
        <div class={styles.column}>
          <Reply game={game} />
          <Outcome game={game} />
          <Panel>
            <Prompt text={game.play.reply ? t("pupil.afterReply") : t("pupil.pickFriend")}>
              <Icon name="people" class={styles.people} />
            </Prompt>
            <Tags
              label={t("pupil.friends")}
              numbers={friends}
              dim={(number) => number > game.link.pupils}
              onPick={onFriend}
            />
          </Panel>
        </div>
        <Values game={game} title={<h2>{t("trading.board")}</h2>} />
      </Step>
      <Counter game={game} />
    </>
  );
}
