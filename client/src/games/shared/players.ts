import { type Player, USUAL_HELP } from "../../backend/protocol";
import { animalName, t, whoWins } from "../../messages";

export const playerOf = (animal: string, bot: string | null = null): Player => ({
  animal,
  bot,
  name: "",
  help: USUAL_HELP,
});

export const animalAt = (seats: Player[], seat: number) => seats[seat]?.animal ?? "";

export const nameAt = (seats: Player[], seat: number) => seats[seat]?.name || animalName(animalAt(seats, seat));

const peopleIn = (seats: Player[]) => seats.flatMap((player, seat) => (player.bot ? [] : [seat]));

export function verdict(seats: Player[], winners: number[]): string {
  const people = peopleIn(seats);
  const alone = people.length === 1 && winners.length === 1 && winners[0] === people[0];
  return alone ? t("common.youWin") : whoWins(winners.map((seat) => nameAt(seats, seat)));
}

export const nameOf = (player: Player) => player.name || animalName(player.animal);
