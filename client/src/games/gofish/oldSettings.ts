/** An earlier release kept the level, each child's help, and the matching bot's rung, in `localStorage`. */
import { backend } from "../../backend";
import { type ChildChanges, HOME_GROUP, keepChild } from "../../backend/children";
import { type Help, LEVELS, LIMITS, LONGEST_LABEL, type Player, USUAL_HELP } from "../../backend/protocol";
import { forget, recall, remember, rememberedNames } from "../../backend/remembered";
import { ALL_ANIMALS } from "../shared/AnimalChoice";
import { KEPT_RULES, type Rules } from "./levels";

const ADOPTED = "children-adopted";
const RUNG = "rung-";
const HELPS = Object.keys(USUAL_HELP) as Array<keyof Help>;

function keptPeople(): Array<Partial<Player> & Pick<Player, "animal">> {
  const players = recall("go-fish-players");
  return (Array.isArray(players) ? players : []).filter(
    (player) => ALL_ANIMALS.includes(player?.animal) && !player.bot,
  );
}

function keptSettings(): Map<string, ChildChanges> {
  const found = new Map<string, ChildChanges>();
  const add = (animal: string, changes: ChildChanges) =>
    ALL_ANIMALS.includes(animal) && found.set(animal, { ...changes, ...found.get(animal) });

  for (const player of keptPeople()) {
    const changed = HELPS.filter((name) => player.help?.[name] === !USUAL_HELP[name]);
    const own = Object.fromEntries(changed.map((name) => [name, !USUAL_HELP[name]]));
    if (changed.length) add(player.animal, { help: { ...USUAL_HELP, ...own } });
    if (typeof player.name === "string" && player.name)
      add(player.animal, { label: player.name.slice(0, LONGEST_LABEL) });
  }

  // Children who played together had a rung in common. A child's own comes first.
  const parties = rememberedNames().flatMap((name) => (name.startsWith(RUNG) ? [name.split("-").slice(1)] : []));
  for (const party of parties.sort((one, other) => one.length - other.length)) {
    const rung = Math.max(0, Math.min(LIMITS.rung[1], Math.trunc(Number(recall(RUNG + party.join("-")))) || 0));
    for (const animal of party) add(animal, { rung });
  }
  return found;
}

/** House rules stay with the device. */
function keptLevel(): string | undefined {
  const rules = recall(KEPT_RULES) as Partial<Rules> | null;
  return rules?.deck ? undefined : LEVELS.find(({ name }) => name === rules?.preset)?.name;
}

/** As if those who last sat at the table had just tapped it on the path. */
async function adoptLevel(level: string) {
  const family = await backend.call("children", { group: HOME_GROUP });
  const seated = keptPeople().map(({ animal }) => animal);
  for (const animal of seated.length ? seated : ["fox"]) {
    const child = family.find(({ member }) => member.animal === animal);
    if (child?.member.level || child?.member.picked) continue;
    await keepChild(animal, { picked: { level, games: child?.games ?? 0 } });
  }
  if (keptLevel() === level) forget(KEPT_RULES);
}

async function adopt(kept: Map<string, ChildChanges>) {
  const family = await backend.call("groups", {}).then((groups) => groups.find(({ id }) => id === HOME_GROUP));
  for (const [animal, settings] of kept) {
    const member = family?.members.find((each) => each.animal === animal);
    const lacking = Object.entries(settings).filter(([name, value]) => value && !member?.[name as keyof ChildChanges]);
    if (lacking.length) await keepChild(animal, Object.fromEntries(lacking));
  }
}

let adopting: Promise<unknown> | undefined;

/** Once, and never over what a child has already. If it fails, it is tried again. */
export function adoptOldSettings(): Promise<unknown> {
  if (recall(ADOPTED)) return Promise.resolve();
  const [kept, level] = [keptSettings(), keptLevel()];
  if (!kept.size && !level) return Promise.resolve(remember(ADOPTED, true));
  adopting ??= adopt(kept)
    .then(() => (level ? adoptLevel(level) : undefined))
    .then(() => remember(ADOPTED, true))
    .catch(() => undefined)
    .finally(() => {
      adopting = undefined;
    });
  return adopting;
}
