import { useState } from "preact/hooks";
import { GO_FISH_BOTS, LIMITS, type Player } from "../../backend/protocol";
import { animalName, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { ALL_ANIMALS, AnimalChoice } from "../shared/AnimalChoice";
import { playerOf } from "../shared/players";
import { HelpChoice, HelpMarks } from "./choices";
import dialogStyles from "../../ui/Dialog.module.css";
import formStyles from "../../ui/forms.module.css";
import styles from "./Players.module.css";

const [FEWEST, MOST] = LIMITS.players;
const PERSON = "person";
const ROLES = [PERSON, ...GO_FISH_BOTS] as const;

const roleOf = (player: Player) => (player.bot ?? PERSON) as (typeof ROLES)[number];
const roleName = (player: Player) => t(`players.roles.${roleOf(player)}.name`);

interface Props {
  players: Player[];
  onChange: (players: Player[]) => void;
  /** When a player's dialog is closed. */
  onDone?: (player: Player) => void;
}

export function Players({ players, onChange, onDone }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const edited = editing === null ? undefined : players[editing];
  const others = players.filter((player) => player !== edited);
  const onlyPerson = others.every((player) => player.bot);
  const edit = (changes: Partial<Player>) =>
    onChange(players.map((each) => (each === edited ? { ...each, ...changes } : each)));

  function add() {
    const animal = ALL_ANIMALS.find((each) => players.every((player) => player.animal !== each)) ?? "";
    onChange([...players, playerOf(animal)]);
    setEditing(players.length);
  }

  function close() {
    if (edited) onDone?.(edited);
    setEditing(null);
  }

  function remove() {
    onChange(others);
    setEditing(null);
  }

  return (
    <>
      <fieldset class={formStyles.field}>
        <legend>{t("players.title")}</legend>
        <div class={styles.players}>
          {players.map((player, seat) => (
            <button
              type="button"
              class={classes(formStyles.option, styles.option)}
              key={seat}
              aria-label={t("players.change", { name: animalName(player.animal), role: roleName(player) })}
              onClick={() => setEditing(seat)}
            >
              <Animal animal={player.animal} class={styles.animal} />
              {player.bot ? <Ornament name="robot" class={styles.botMark} /> : <HelpMarks help={player.help} />}
              <small>{animalName(player.animal)}</small>
              <small class={styles.role}>
                {players.filter((each) => !each.bot).length === 1 && !player.bot ? t("common.you") : roleName(player)}
              </small>
            </button>
          ))}
          {players.length < MOST && (
            <button
              type="button"
              class={classes(formStyles.option, styles.option, styles.add)}
              aria-label={t("players.add")}
              onClick={add}
            >
              <Icon name="plus" />
            </button>
          )}
        </div>
        <small class={styles.playersTip}>{t("players.tip")}</small>
      </fieldset>
      {edited && (
        <Dialog title={animalName(edited.animal)} onClose={close}>
          {!onlyPerson && (
            <Choice
              class={styles.roles}
              label={t("players.who")}
              options={ROLES}
              value={roleOf(edited)}
              onChange={(role) => edit({ bot: role === PERSON ? null : role })}
              show={(role) => (
                <>
                  {t(`players.roles.${role}.name`)}
                  <small>{t(`players.roles.${role}.about`)}</small>
                </>
              )}
            />
          )}
          {!edited.bot && <HelpChoice value={edited.help} onChange={(help) => edit({ help })} />}
          <AnimalChoice
            value={edited.animal}
            taken={others.map((each) => each.animal)}
            onChange={(animal) => edit({ animal })}
          />
          <div class={classes(formStyles.sideBySide, dialogStyles.dialogFoot)}>
            {!onlyPerson && players.length > FEWEST && <Button onClick={remove}>{t("players.remove")}</Button>}
            <Button primary onClick={close}>
              <Icon name="check" />
              {t("common.done")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
