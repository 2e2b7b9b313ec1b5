/** A swap's second half: the offer that waits, the reply on show, and answering a friend who was left waiting. */
import { t } from "../../../messages";
import { Button, RoundButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Picture";
import { COURTESIES, handsOver } from "../phrases";
import { Counter } from "./Counter";
import { LENGTHS } from "./codes";
import { type Game, Panel, Prompt, Step, StopHand, Tags, Traded } from "./parts";
import { answered, finished, lastEnded, offersTo, type Play, replyPutAway, replyShownAgain, shownCode } from "./play";
import { Keypad, Shown } from "./Signs";
import styles from "./Exchange.module.css";

const handingOver = ({ link }: Game) => (handsOver(link) ? [] : [COURTESIES["here-you-are"]]);

export function Offer({ game, offer }: { game: Game; offer: NonNullable<Play["offer"]> }) {
  const [{ link, play, act }, { friend, swap, stopping }] = [game, offer];
  return (
    <>
      <Step key={stopping}>
        <Shown friend={friend} code={shownCode(link, play)} says={stopping ? [] : handingOver(game)}>
          {stopping ? (
            <p class={styles.note}>
              <StopHand />
              {t("pupil.bothStop", { friend })}
            </p>
          ) : (
            <Traded game={game} friend={friend} swap={swap} />
          )}
        </Shown>
        <Keypad
          friend={friend}
          length={stopping ? LENGTHS.outcome : LENGTHS.taken}
          prompt={t("pupil.thenTapTheirs", { friend })}
          onFull={(code) => act((now) => finished(link, now, code))}
        />
      </Step>
      <Counter game={game} />
    </>
  );
}

/** It stays until the next conversation, so that finishing costs the taker no tap. */
export function Reply({ game }: { game: Game }) {
  if (!game.play.reply) return <ShowAgain game={game} />;
  const { friend, swap, code } = game.play.reply;
  const close = (
    <RoundButton aria-label={t("common.done")} onClick={() => game.act(replyPutAway)}>
      <Icon name="check" />
    </RoundButton>
  );
  return (
    <Shown friend={friend} code={code} says={swap ? [...handingOver(game), COURTESIES.thanks] : []} action={close}>
      {swap ? <Traded game={game} friend={friend} swap={swap} /> : <p>{t("pupil.calledOff")}</p>}
    </Shown>
  );
}

function ShowAgain({ game: { link, play, act } }: { game: Game }) {
  const last = lastEnded(play);
  if (!last || offersTo(play, last.friend)) return null;
  return (
    <Button class={styles.again} onClick={() => act((now) => replyShownAgain(link, now))}>
      <Icon name="again" />
      {t("pupil.showAgain", { friend: last.friend })}
    </Button>
  );
}

/** How the offerer's last exchange ended. */
export function Outcome({ game }: { game: Game }) {
  const last = lastEnded(game.play);
  if (!last || !offersTo(game.play, last.friend)) return null;
  return (
    <Panel>
      <p class={styles.note} role="status">
        {last.swap ? <span lang="en">{COURTESIES.thanks}</span> : t("pupil.calledOff")}
      </p>
      {last.swap && <Traded game={game} friend={last.friend} swap={last.swap} />}
    </Panel>
  );
}

interface AnswerProps {
  game: Game;
  friend: number | null;
  onFriend: (friend: number) => void;
  onDone: () => void;
}

export function Answer({ game, friend, onFriend, onDone }: AnswerProps) {
  const { link, play, act } = game;
  const offerers = link.numbers.filter((number) => number !== play.number && !offersTo(play, number));
  return (
    <>
      <Step key={friend}>
        {friend === null ? (
          <Panel>
            <Prompt text={t("pupil.whoWaits")}>
              <StopHand />
            </Prompt>
            <Tags label={t("pupil.friends")} numbers={offerers} onPick={onFriend} />
          </Panel>
        ) : (
          <Keypad
            friend={friend}
            length={LENGTHS.stop}
            prompt={t("pupil.tapTheirs", { friend })}
            onFull={(code) => {
              const miss = act((now) => answered(link, now, friend, code));
              if (!miss) onDone();
              return miss;
            }}
          />
        )}
      </Step>
      <Counter game={game} />
    </>
  );
}
