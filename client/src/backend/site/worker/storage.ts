/**
 * Keeps the database in IndexedDB, page by page. Each job runs inside one transaction, which first brings in what other
 * tabs have written and then stores what the job wrote. The browser runs such transactions one at a time, so tabs need
 * no lock and cannot overwrite each other.
 */
import type { Unsaved } from "../messages";
import { type DatabaseFile, PAGE } from "./file";

const FORMAT = 1;
const OPENING_PATIENCE = 10_000;
const RETRY_AFTER = 2000;

interface Head {
  /** Tells a database from one that was begun afresh, after the browser's data was cleared. */
  lineage: number;
  revision: number;
  size: number;
}

export class PageStorage {
  unsaved: Unsaved | null = null;
  private head: Head = { lineage: Math.random(), revision: 0, size: 0 };
  private database: IDBDatabase | null = null;
  private retryAt = 0;

  constructor(
    private readonly name: string,
    private readonly file: DatabaseFile,
    private readonly onOvertaken: () => void,
  ) {}

  /** From now on this tab plays on in memory, and leaves what is stored as it is. */
  giveUp(why: Unsaved): void {
    this.unsaved = why;
    this.retryAt = Number.POSITIVE_INFINITY;
  }

  /** The job, which must not throw, runs exactly once, whether or not it can be saved. */
  async transacting<Result>(job: () => Result): Promise<Result> {
    let done: [Result] | undefined;
    const once = () => {
      done ??= [job()];
      return done[0];
    };
    // Twice, since Safari drops the connection of a tab that has slept.
    for (let tries = 2; tries > 0 && performance.now() >= this.retryAt; tries--) {
      try {
        await this.transact(once);
        break;
      } catch (error) {
        this.database?.close();
        this.database = null;
        if (tries > 1 || this.retryAt === Number.POSITIVE_INFINITY) continue;
        this.unsaved = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
        this.retryAt = performance.now() + RETRY_AFTER;
      }
    }
    return once();
  }

  private async transact(job: () => unknown): Promise<void> {
    this.database ??= await this.open();
    const transaction = this.database.transaction(["head", "pages"], "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [heads, pages] = [transaction.objectStore("head"), transaction.objectStore("pages")];
    const work = async () => {
      if (!(await this.catchUp(await result(heads.get(0)), pages))) return null;
      job();
      if (this.file.changed.size === 0 || this.retryAt === Number.POSITIVE_INFINITY) return this.head;
      const head = { ...this.head, revision: this.head.revision + 1, size: this.file.size };
      for (const page of this.file.changed) pages.put({ page, revision: head.revision, bytes: this.file.read(page) });
      heads.put(head, 0);
      return head;
    };
    const whole = work().catch((error) => {
      transaction.abort();
      throw error;
    });
    const [head] = await Promise.all([whole, ended]);
    if (!head) return this.giveUp(this.unsaved === "unreadable" ? "unreadable" : "apart");
    this.head = head;
    this.file.changed.clear();
    if (this.retryAt !== Number.POSITIVE_INFINITY) this.unsaved = null;
  }

  /** False if this tab and the stored database have each gone their own way, or that one is not whole. */
  private async catchUp(stored: Head | undefined, pages: IDBObjectStore): Promise<boolean> {
    if (!stored) {
      if (await result(pages.count())) return this.refuse();
      this.head.lineage = Math.random();
      this.file.note(0, this.file.size);
      return true;
    }
    const related = stored.lineage === this.head.lineage;
    if (related && stored.revision === this.head.revision) return true;
    if (this.file.changed.size > 0 || !(related || this.file.size === 0)) return false;
    // A page that is missing would be read as zeros, and an empty database taken for a new one.
    const whole = stored.size > 0 && (await result(pages.count(IDBKeyRange.upperBound(stored.size / PAGE, true))));
    if (whole !== stored.size / PAGE) return this.refuse();
    const newer = pages.index("revision").getAll(IDBKeyRange.lowerBound(this.head.revision, true));
    this.file.replace(await result(newer), stored.size);
    this.head = stored;
    this.onOvertaken();
    return true;
  }

  private refuse(): false {
    this.giveUp("unreadable");
    return false;
  }

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, FORMAT);
      const timer = setTimeout(() => {
        this.giveUp("blocked");
        reject(new Error("IndexedDB does not answer"));
      }, OPENING_PATIENCE);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("head");
        request.result.createObjectStore("pages", { keyPath: "page" }).createIndex("revision", "revision");
      };
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
      request.onerror = () => {
        clearTimeout(timer);
        if (request.error?.name === "VersionError") this.giveUp("unreadable");
        reject(request.error);
      };
    });
  }
}

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
