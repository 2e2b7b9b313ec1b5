import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import { useChangesElsewhere } from "../backend/changes";
import type { Child, Unfinished } from "../backend/protocol";
import { gameOf } from "../games/registry";
import { animalName, language, t } from "../messages";
import { roomAddress } from "../ui/addresses";
import { Button, RoundButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Animal, Icon, Ornament } from "../ui/Picture";
import { useJob } from "../ui/useJob";
import { Warning } from "../ui/Warning";
import styles from "./KeepPlaying.module.css";

const MOST_FACES = 3;

const peopleIn = ({ setup }: Unfinished) => setup.players.flatMap(({ animal, bot }) => (bot ? [] : [animal]));

function when(time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ month: "short", day: "numeric" } as const);
  return new Date(time).toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit" });
}

/** The last game that this child left, or else anyone's, and a list of them all. */
export function KeepPlaying({ family, animal }: { family: Child[] | null; animal: string }) {
  const [games, setGames] = useState<Unfinished[]>([]);
  const [listing, setListing] = useState(false);
  const [doomed, setDoomed] = useState<Unfinished | null>(null);
  const { problem, run } = useJob();
  const changes = useChangesElsewhere();
  useEffect(() => {
    // Without the list, the page still starts games, and says there what is wrong.
    backend.unfinishedRooms().then(setGames, () => undefined);
  }, [changes]);

  const first = games.find((game) => peopleIn(game).includes(animal)) ?? games[0];
  if (!first) return null;

  async function remove({ code }: Unfinished) {
    setDoomed(null);
    await backend.deleteRoom(code);
    setGames((old) => old.filter((game) => game.code !== code));
  }

  return (
    <div class={styles.row}>
      <Game game={first} family={family} heading={t("common.keepPlaying")} />
      {games.length > 1 && (
        <RoundButton
          class={styles.round}
          aria-label={t("children.home.allGames", { games: games.length })}
          onClick={() => setListing(true)}
        >
          {`+${games.length - 1}`}
        </RoundButton>
      )}
      {listing && !doomed && (
        <Dialog title={t("common.keepPlaying")} onClose={() => setListing(false)}>
          <Warning problem={problem} />
          <ul>
            {games.map((game) => (
              <li key={game.code} class={styles.row}>
                <Game game={game} family={family} />
                <RoundButton
                  class={styles.round}
                  aria-label={t("children.home.remove")}
                  onClick={() => setDoomed(game)}
                >
                  <Icon name="close" />
                </RoundButton>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
      {doomed && (
        <Confirm
          question={t("children.home.removeQuestion")}
          yes={t("children.home.remove")}
          no={t("classroom.room.cancel")}
          onYes={() => run(() => remove(doomed))}
          onNo={() => setDoomed(null)}
        >
          <p>{t("children.home.fishStay")}</p>
        </Confirm>
      )}
    </div>
  );
}

function Game({ game, family, heading }: { game: Unfinished; family: Child[] | null; heading?: string }) {
  const { code, setup, played_at, how_far } = game;
  const people = peopleIn(game);
  const names = people.map(
    (each) => family?.find(({ member }) => member.animal === each)?.member.label || animalName(each),
  );
  const title = gameOf(setup).titleOf(setup);
  return (
    <Button class={styles.game} href={roomAddress(code)}>
      <span class={styles.faces} data-count={Math.min(people.length, MOST_FACES)}>
        {people.slice(0, MOST_FACES).map((each) => (
          <Animal key={each} animal={each} alt={heading && animalName(each)} />
        ))}
      </span>
      <span class={styles.about}>
        {heading ?? title}
        {!heading && <small>{t("children.home.players", { names })}</small>}
        <small>{[heading && title, when(played_at)].filter(Boolean).join(" · ")}</small>
        {how_far && (
          <span class={styles.bar} role="img" aria-label={t("children.home.howFar", { percent: how_far.percent })}>
            <span style={{ width: `${how_far.percent}%` }} />
          </span>
        )}
      </span>
      <Ornament name={gameOf(setup).resumeIcon} class={styles.picture} />
    </Button>
  );
}
