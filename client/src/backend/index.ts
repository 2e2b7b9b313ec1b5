/** Everything that screens ask of Python, in either edition. A failure or a refusal rejects with a `ProblemError`. */
import { announceChange } from "./changes";
import { postCommand, roomPath } from "./connection";
import { adapter } from "./edition";
import { ProblemError, UNREACHABLE } from "./problems";
import type {
  Answer,
  Calls,
  ClassSetup,
  Deck,
  JoinAddresses,
  Layout,
  LessonKit,
  OpenClass,
  Opening,
  Pictured,
  Problem,
  RoomGroups,
  RoomLesson,
  RoomLessonChange,
  RoomPonds,
  Setup,
  Shelf,
  Unfinished,
  Word,
} from "./protocol";
import { type Options, request } from "./request";

/** Whatever is left out is guessed. */
interface ListOptions {
  encoding?: string;
  /** Answers to doubts, as "key:alternative". The last one for a key counts. */
  choices?: string[];
  hints: string;
  layout?: Layout;
  sheet?: string | null;
}

// In milliseconds.
const CALL_TIMEOUT = 40_000;
const DELETE_TIMEOUT = 60_000;
const FILE_TIMEOUT = 180_000;

function accepted<Reply extends { refusal: Problem | null }>(reply: Reply): Reply {
  if (reply.refusal) throw new ProblemError(reply.refusal);
  return reply;
}

function present<Value>(value: Value | null): Value {
  if (value === null) throw new ProblemError(UNREACHABLE);
  return value;
}

function announced<Result>(result: Result): Result {
  announceChange();
  return result;
}

const answer = (path: string, options: Options) =>
  request<Answer>(path, { timeout: FILE_TIMEOUT, ...options }).then(accepted);

const file = (path: string, body?: unknown) =>
  request(path, { body, timeout: FILE_TIMEOUT }, async (response) => {
    const blob = await response.blob();
    if (blob.type.startsWith("application/json")) accepted(JSON.parse(await blob.text()));
    return blob;
  });

export const backend = {
  abilities: adapter.abilities,

  /** One of `swapfish.api.calls`. */
  async call<Name extends keyof Calls>(name: Name, body: Calls[Name]["request"]) {
    type Reply = { refusal: Problem | null; result: Calls[Name]["result"] };
    const { result } = accepted(await request<Reply>(`api/calls/${name}`, { body, timeout: CALL_TIMEOUT }));
    return /^(keep|forget)-/.test(name) ? announced(result) : result;
  },

  /** Resolves to the new room's code. */
  openRoom: async (setup: Setup | ClassSetup) =>
    present(accepted(await request<Opening>("api/rooms", { body: setup })).code),
  unfinishedRooms: () => request<Unfinished[]>("api/rooms"),
  deleteRoom: (code: string) => request(roomPath(code, "player"), { method: "DELETE", timeout: DELETE_TIMEOUT }),
  record: (code: string) => request<unknown>(roomPath(code, "player", "/record")),

  openClasses: (timeout?: number) => request<OpenClass[]>("api/classes", { timeout }),
  deleteClass: (code: string) => request(roomPath(code, "teacher"), { method: "DELETE", timeout: DELETE_TIMEOUT }),
  spendTicket: (code: string, ticket: string) =>
    postCommand(code, "pupil", { kind: "use-ticket", ticket }).then(accepted),
  joinAddresses: (code: string | null, page: string) =>
    request<JoinAddresses>(code ? roomPath(code, "projector", "/addresses") : "api/addresses", { body: { page } }),
  /** The saved classes of the room's owner, and the animals of the one with `id`. With `name`, that one is made. */
  async roomGroups(code: string, id: string | null, name?: string) {
    type Reply = { refusal: Problem | null; result: RoomGroups };
    const options = { body: { id, name }, timeout: CALL_TIMEOUT };
    return accepted(await request<Reply>(roomPath(code, "teacher", "/groups"), options)).result;
  },
  /** By animal, of the pupils on this device or of a center's class. */
  async roomPonds(code: string) {
    type Reply = { refusal: Problem | null; result: RoomPonds };
    const options = { body: {}, timeout: CALL_TIMEOUT };
    return accepted(await request<Reply>(roomPath(code, "pupil", "/ponds"), options)).result.ponds;
  },
  /** The code of the room that plays this run, which is opened if there is none. */
  async runRoom(lesson: string, run: string) {
    type Reply = { refusal: Problem | null; result: string };
    return announced(accepted(await request<Reply>("api/classes", { body: { lesson, run }, timeout: CALL_TIMEOUT })))
      .result;
  },
  /** The lesson that a room plays, if any. With `choices`, it lists its owner's other lessons too. */
  async roomLesson(code: string, body: { change?: RoomLessonChange; choices?: boolean } = {}) {
    type Reply = { refusal: Problem | null; result: RoomLesson | null };
    const options = { body, timeout: CALL_TIMEOUT };
    const { result } = accepted(await request<Reply>(roomPath(code, "teacher", "/lesson"), options));
    return body.change ? announced(result) : result;
  },
  /** `key` is that of whoever started the server. */
  openToNetwork: (key: unknown) => request("api/network", { body: { key } }),
  socketOpens: (timeout: number) =>
    new Promise<boolean>((resolve) => {
      const socket = adapter.socket("api/rooms/test/socket");
      socket.onopen = () => {
        resolve(true);
        socket.close();
      };
      socket.onclose = () => resolve(false);
      setTimeout(() => resolve(false), timeout);
    }),

  shelf: (hints: string) => request<Shelf>(hints ? `api/decks?hints=${hints}` : "api/decks"),
  saveDeck: (deck: Deck) => answer(`api/decks/${deck.id}`, { method: "PUT", body: deck }).then(announced),
  deleteDeck: (id: string) => answer(`api/decks/${id}`, { method: "DELETE" }).then(announced),
  combineLists: async (lists: Word[][]) => present((await answer("api/decks/combine", { body: lists })).deck),
  exportDeck: (deck: Deck) => file("api/decks/export", deck),
  /** Gives a `listing` for a word list, and a `deck` for an exported deck. */
  readList(source: Blob, { layout, sheet, hints, encoding, choices }: ListOptions) {
    const name = source instanceof File ? source.name : "";
    const chosen: Record<string, string> = layout ? { columns: layout.columns.join(), header: `${layout.header}` } : {};
    const query = new URLSearchParams({ name, ...chosen, ...(sheet && { sheet }), ...(hints && { hints }) });
    // A paste is UTF-8, so nothing need be guessed.
    if (encoding || !name) query.set("encoding", encoding || "utf-8");
    if (choices?.length) query.set("choices", choices.join());
    return answer(`api/lists?${query}`, { body: source });
  },
  /** For each word, the meanings to choose from. Most have none. */
  async meanings(words: string[], hints = "") {
    const path = hints ? `api/words/match?hints=${hints}` : "api/words/match";
    return (await request<Array<{ meanings: Word[] }>>(path, { body: words })).map(({ meanings }) => meanings);
  },
  gallery: () => request<Pictured[]>("api/gallery"),
  addPhoto: async (photo: Blob) => present((await answer("api/photos", { body: photo })).picture),
  photo: (name: string) => file(`photos/${name}.jpg`),

  lessonKit: (kit: LessonKit) => file("api/kits/lesson", kit),

  /** All that this browser owns, as one file. */
  exportAll: () => file("api/saved"),
  /** `restore` has the kind and name of each thing that is to come back although it was deleted here. */
  async importAll(saved: Blob, restore: string[][] = []) {
    const query = new URLSearchParams({ restore: JSON.stringify(restore), zone: `${-new Date().getTimezoneOffset()}` });
    return announced(present((await answer(`api/saved?${query}`, { body: saved })).imported));
  },
};
