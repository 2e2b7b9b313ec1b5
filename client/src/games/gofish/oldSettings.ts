/** An earlier release kept each child's help, and the matching bot's rung, in `localStorage`. */
import { backend } from "../../backend";
import { type ChildChanges, HOME_GROUP, keepChild } from "../../backend/children";
import { type Help, LIMITS, LONGEST_LABEL, type Player, USUAL_HELP } from "../../backend/protocol";
import { recall, remember, rememberedNames } from "../../backend/remembered";
import { ALL_ANIMALS } from "../shared/AnimalChoice";

const ADOPTED = "children-adopted";
const RUNG = "rung-";
const HELPS = Object.keys(USUAL_HELP) as Array<keyof Help>;

function keptSettings(): Map<string, ChildChanges> {
  const found = new Map<string, ChildChanges>();
  const add = (animal: string, changes: ChildChanges) =>
    ALL_ANIMALS.includes(animal) && found.set(animal, { ...changes, ...found.get(animal) });

  const players = recall("go-fish-players");
  for (const player of (Array.isArray(players) ? players : []) as Array<Partial<Player> | null>) {
    if (!player?.animal || player.bot) continue;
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
  const kept = keptSettings();
  if (!kept.size) return Promise.resolve(remember(ADOPTED, true));
  adopting ??= adopt(kept)
    .then(() => remember(ADOPTED, true))
    .catch(() => undefined)
    .finally(() => {
      adopting = undefined;
    });
  return adopting;
}
