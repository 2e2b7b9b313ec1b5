// Runs the pupil's page's own logic under Node: `node page.mjs JOB`, with JSON on standard input and output.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";

// The client leaves ".ts" off its imports.
registerHooks({ resolve: (name, context, next) => next(/^\.\/\w+$/.test(name) ? `${name}.ts` : name, context) });

const table = readFileSync(new URL("../../src/swapfish/games/trading/link/table.tsv", import.meta.url), "utf8");
const { readLink, teamOf } = await import("../../client/src/games/trading/pupil/link.ts");
const { playedBy } = await import("./lesson.mjs");

function read(fragment) {
  let link;
  try {
    link = readLink(fragment, table);
  } catch (error) {
    if (error.fault) return error.fault;
    throw error;
  }
  const { pupils, numbers, multipliers, opener, cards, deals } = link;
  const named = (hand) => hand.map((card) => cards[card].word);
  const rounds = deals.map(({ hands, values }) => ({
    hands: Object.fromEntries(Array.from(hands, ([number, hand]) => [number, named(hand)])),
    values: Object.fromEntries(values.map((points, card) => [cards[card].word, points])),
  }));
  return { pupils, multipliers, opener, cards, teams: numbers.map((number) => teamOf(link, number)), rounds };
}

const jobs = { read, play: ({ fragment, seed, rounds }) => playedBy(readLink(fragment, table), seed, rounds) };
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((each) => jobs[process.argv[2]](each))));
