import type {
  Answer,
  Deck,
  GoFishKit,
  Imported,
  Layout,
  Lesson,
  Pictured,
  PlanView,
  Shelf,
  TradingKit,
  Word,
} from "./protocol";
import { type Call, call, json } from "./request";
import { Trouble, UNREACHABLE } from "./transport";

/** Whatever is left out is guessed. */
export interface Reading {
  hints: string;
  layout?: Layout;
  sheet?: string | null;
}

/** How the teacher's pages reach decks, the planner and kits. A refusal rejects with `Trouble`. */
export interface Desk {
  shelf(hints: string): Promise<Shelf>;
  save(deck: Deck): Promise<unknown>;
  remove(id: string): Promise<unknown>;
  combine(lists: Word[][]): Promise<Deck>;
  exported(deck: Deck): Promise<Blob>;
  /** Gives a `listing` for a word list, and a `deck` for an exported deck. */
  read(source: Blob, reading: Reading): Promise<Answer>;
  match(words: string[]): Promise<Word[]>;
  gallery(): Promise<Pictured[]>;
  photo(file: Blob): Promise<string>;
  plan(lesson: Lesson): Promise<PlanView>;
  tradingKit(kit: TradingKit): Promise<Blob>;
  goFishKit(kit: GoFishKit): Promise<Blob>;
  /** All that this browser owns, as one file. */
  exportAll(): Promise<Blob>;
  importAll(file: Blob): Promise<Imported>;
}

const patience = 180_000;

async function answer(path: string, options: Call): Promise<Answer> {
  const answered = await json<Answer>(path, { patience, ...options });
  if (answered.refusal) throw new Trouble(answered.refusal);
  return answered;
}

function present<T>(value: T | null): T {
  if (value === null) throw new Trouble(UNREACHABLE);
  return value;
}

const file = (path: string, body?: unknown) =>
  call(path, { body, patience }, async (response) => {
    const blob = await response.blob();
    const refusal = blob.type.startsWith("application/json") && JSON.parse(await blob.text()).refusal;
    if (refusal) throw new Trouble(refusal);
    return blob;
  });

export const httpDesk: Desk = {
  shelf: (hints) => json(hints ? `decks?hints=${hints}` : "decks"),
  save: (deck) => answer(`decks/${deck.id}`, { method: "PUT", body: deck }),
  remove: (id) => answer(`decks/${id}`, { method: "DELETE" }),
  combine: async (lists) => present((await answer("decks/combine", { body: lists })).deck),
  exported: (deck) => file("decks/export", deck),
  read(source, { layout, sheet, hints }) {
    const name = source instanceof File ? source.name : "";
    const chosen: Record<string, string> = layout ? { columns: layout.columns.join(), header: `${layout.header}` } : {};
    return answer(
      `lists?${new URLSearchParams({ name, ...chosen, ...(sheet && { sheet }), ...(hints && { hints }) })}`,
      { body: source },
    );
  },
  match: (words) => json("words/match", { body: words }),
  gallery: () => json("gallery"),
  photo: async (body) => present((await answer("photos", { body })).picture),
  plan: async (body) => present((await answer("plans", { body })).plan),
  tradingKit: (kit) => file("kits/trading", kit),
  goFishKit: (kit) => file("kits/go-fish", kit),
  exportAll: () => file("saved"),
  importAll: async (body) => present((await answer("saved", { body })).imported),
};
