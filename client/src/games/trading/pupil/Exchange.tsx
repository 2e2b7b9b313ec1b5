/** A swap's second half: the offer that waits, the reply on show, and answering a friend who was left waiting. */
import { t } from "../../../messages";
import { RoundButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Picture";
import { COURTESIES } from "../phrases";
import { Counter } from "./Counter";
import { LENGTHS } from "./codes";
import { type Game, Panel, Prompt, Step, StopHand, Tags, Traded } from "./parts";
import { answered, finished, offersTo, type Play, replyPutAway, shownCode } from "./play";
import { Keypad, Shown } from "./Signs";
import styles from "./Exchange.module.css";

export function Offer({ game, offer }: { game: Game; offer: NonNullable<Play["offer"]> }) {
  const [{ link, play, act }, { friend, swap, stopping }] = [game, offer];
  return (
    <>
      <Step key={stopping}>
        <Shown friend={friend} code={shownCode(link, play)}>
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
  if (!game.play.reply) return null;
  const { friend, swap, code } = game.play.reply;
  const close = (
    <RoundButton primary aria-label={t("common.done")} onClick={() => game.act(replyPutAway)}>
      <Icon name="check" />
    </RoundButton>
  );
  return (
    <Shown friend={friend} code={code} action={close}>
      {swap ? <Traded game={game} friend={friend} swap={swap} /> : <p>{t("pupil.calledOff")}</p>}
    </Shown>
  );
}

/** How the offerer's last exchange ended. */
export function Outcome({ game }: { game: Game }) {
  const { ended, round } = game.play;
  const last = ended[ended.length - 1];
  if (last?.round !== round || !offersTo(game.play, last.friend)) return null;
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
