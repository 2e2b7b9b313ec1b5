/** A document as it is being edited in this tab. Python merges; this only keeps track of what each edit began from. */
import { announceChange } from "./changes";
import { problemOf, UNREACHABLE } from "./problems";
import type { Clash, ClashChoice, Problem, Revision, Written } from "./protocol";
import { request } from "./request";
import { status as site } from "./site/status";

// In milliseconds.
const TYPING_PAUSE = 400;
const RETRY_AFTER = 3_000;
const TIMEOUT = 20_000;
/** In `sessionStorage`, which outlasts a reload, and which no other tab writes to. */
export const DRAFT_PREFIX = "swapfish.1.draft.";

interface Base<Content> {
  revision: string | null;
  content: Content | null;
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const call = <Result>(name: string, body: object) =>
  request<{ refusal: Problem | null; result: Result }>(`api/calls/${name}`, { body, timeout: TIMEOUT });

export class Draft<Content extends object> {
  /** `null` if there is no such document, or until it is `loaded`. */
  content: Content | null = null;
  loaded = false;
  /** Grows whenever `content` is replaced by what was written elsewhere. */
  arrivals = 0;
  saves = 0;
  clashes: Clash[] = [];
  /** It was deleted elsewhere, and has edits here. */
  deleted = false;
  problem: Problem | null = null;
  /** The problem lies in the content, so trying again would not help. */
  refused = false;
  readonly watchers = new Set<() => void>();

  private base: Base<Content> = { revision: null, content: null };
  /** The last base that is known to be on disk. */
  private durable = this.base;
  /** Sent and not answered, so it may have been saved. */
  private unanswered: Content | null = null;
  private choices: ClashChoice[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly kind: string,
    readonly name: string,
  ) {
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.storageKey) ?? "null");
      if (kept) Object.assign(this, kept, { durable: kept.base, loaded: true });
    } catch {
      // Storage is blocked, so nothing was kept.
    }
  }

  get edited(): boolean {
    return this.unanswered !== null || !same(this.content, this.base.content);
  }

  get status(): "saved" | "saving" | "unsaved" {
    if (site.unsaved || (this.edited && (this.problem || this.deleted || this.clashes.length))) return "unsaved";
    return this.edited ? "saving" : "saved";
  }

  edit(content: Content): void {
    this.content = content;
    this.changed();
    this.syncAfter(TYPING_PAUSE);
  }

  choose(clash: Clash, side: ClashChoice["side"]): void {
    this.choices.push({ clash: clash.id, side });
    this.clashes = this.clashes.filter(({ id }) => id !== clash.id);
    this.changed();
    this.sync();
  }

  /** Saves the edits, or with none takes in what was written elsewhere. Resolves to whether no edit is left. */
  sync(): Promise<boolean> {
    clearTimeout(this.timer);
    return this.inTurn(async () => {
      try {
        if (!this.edited) await this.read();
        while (this.edited && (await this.write()));
      } catch (error) {
        this.problem = problemOf(error);
        this.refused = false;
        if (this.problem.code !== UNREACHABLE.code) this.unanswered = null;
        if (this.edited || this.watchers.size) this.syncAfter(RETRY_AFTER);
      }
      this.changed();
      return !this.edited;
    });
  }

  /** Gives up the edits once `step`, which may delete the document, has succeeded. No save runs meanwhile. */
  discard(step?: () => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => {
      await step?.();
      this.content = this.base.content;
      this.base = this.durable = { revision: null, content: this.content };
      this.unanswered = null;
      this.arrivals++;
      this.settle();
      this.changed();
    });
  }

  private async read(): Promise<void> {
    const { refusal, result } = await call<Revision>("document", { kind: this.kind, name: this.name });
    this.settle(refusal);
    if (refusal) return;
    if (!this.edited && result.revision !== this.base.revision) this.adopt(result);
    this.loaded = true;
  }

  /** Resolves to whether it was taken. What may have been saved goes again first, or it would clash with itself. */
  private async write(): Promise<boolean> {
    const { kind, name, choices } = this;
    const content = this.unanswered ?? this.content;
    this.unanswered = content;
    this.changed();
    const base = { revision: this.base.revision, content: this.base.content ?? {} };
    const { refusal, result } = await call<Written>("save-document", { kind, name, content, base, choices });
    const typedSince = !same(content, this.content);
    this.unanswered = null;
    this.settle(refusal);
    if (refusal || result.result === "clash" || result.result === "deleted") {
      this.choices = choices;
      this.clashes = result?.clashes.filter(({ id }) => choices.every(({ clash }) => clash !== id)) ?? [];
      this.deleted = result?.result === "deleted";
      if (result?.base) {
        this.base = result.base as Base<Content>;
        announceChange();
      }
      return typedSince;
    }
    // Typing since then began from what was sent, so the next save merges it with the rest.
    if (result.result === "saved") this.base = { revision: result.now.revision, content };
    else if (typedSince) this.base = { revision: null, content };
    else this.adopt(result.now);
    this.saves++;
    announceChange();
    return true;
  }

  private adopt({ revision, content }: Revision): void {
    this.content = content as Content | null;
    this.base = { revision, content: this.content };
    this.arrivals++;
  }

  private settle(refusal: Problem | null = null): void {
    Object.assign(this, { problem: refusal, refused: refusal !== null, clashes: [], choices: [], deleted: false });
  }

  private syncAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), milliseconds);
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(step);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private get storageKey(): string {
    return DRAFT_PREFIX + JSON.stringify([this.kind, this.name]);
  }

  private changed(): void {
    if (!site.unsaved || this.durable.content === null) this.durable = this.base;
    const { content, unanswered, durable: base } = this;
    try {
      if (!unanswered && same(content, base.content)) sessionStorage.removeItem(this.storageKey);
      else sessionStorage.setItem(this.storageKey, JSON.stringify({ content, unanswered, base }));
    } catch {
      // The edits last as long as the page does, and leaving it asks first.
    }
    for (const watcher of this.watchers) watcher();
  }
}
