/** The game that one tap on the home page starts. */
import { backend } from "../../backend";
import { HOME_GROUP, keepChild } from "../../backend/children";
import { type GoFishSetup, type Unfinished, USUAL_HELP } from "../../backend/protocol";
import { ALL_ANIMALS } from "../shared/AnimalChoice";
import { playerOf } from "../shared/players";
import { goalOf, levelNamed, rulesOf, same, setupOf, USUAL_WAY } from "./levels";
import { adoptOldSettings } from "./oldSettings";
import { rungOf } from "./rungs";
import { useFirstChild } from "./usePlayers";

const DOTS = { ...USUAL_HELP, ten_frames: true };

function isAlike({ setup }: Unfinished, wanted: GoFishSetup): boolean {
  const people = setup.players.filter(({ bot }) => !bot).map(({ animal }) => animal);
  return setup.kind === "go-fish" && people.join() === wanted.players[0]?.animal && same(setup, wanted);
}

/** Resolves to the room's code. A child who has left this very game unfinished goes back to it. */
async function open(animal: string): Promise<string> {
  await adoptOldSettings();
  const family = await backend.call("children", { group: HOME_GROUP });
  const { next } = await backend.call("path", { animals: [animal], group: HOME_GROUP });
  const child = family.find(({ member }) => member.animal === animal);
  const newcomer = !child?.games;
  const help = child?.member.help ?? (newcomer ? DOTS : USUAL_HELP);
  const taken = [animal, ...family.map(({ member }) => member.animal)];
  const others = [...ALL_ANIMALS.slice(1), ...ALL_ANIMALS].filter((each) => each !== animal);
  const bot = others.find((each) => !taken.includes(each)) ?? others[0] ?? "";
  const players = [{ ...playerOf(animal), help }, playerOf(bot, newcomer ? "gentle" : "matching")];
  const rules = rulesOf(levelNamed(next.level).name);
  const setup = { ...setupOf(players, rules, USUAL_WAY), rung: rungOf(players, family), taught: newcomer };

  const left = (await backend.unfinishedRooms()).find((each) => isAlike(each, setup));
  if (left) return left.code;
  const code = await backend.openRoom(setup);
  if (help === DOTS) await keepChild(animal, { help }).catch(() => undefined);
  return code;
}

export const levelTitle = (level: string) => goalOf(rulesOf(levelNamed(level).name));

export const childsGame = { open, levelTitle, useFirstChild, adoptOldSettings };
