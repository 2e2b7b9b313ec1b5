/** SQLite's file in Pyodide's memory, which notes the pages that are written. */
import type { Files, Stream, Write } from "./api";

export const PAGE = 4096;

export class DatabaseFile {
  readonly changed = new Set<number>();
  private readonly stream: Stream;

  constructor(
    private readonly files: Files,
    readonly folder: string,
  ) {
    this.files.mkdir(folder);
    // A stream keeps the operations that it was opened with, so this one's writes are not noted.
    this.stream = this.files.open(`${folder}/swapfish.sqlite3`, "w+");
    const { node } = this.stream;
    const plain = node.stream_ops;
    const write: Write = (stream, from, offset, length, position) => {
      this.note(position, position + length);
      return plain.write(stream, from, offset, length, position);
    };
    node.stream_ops = { ...plain, write };
  }

  get size(): number {
    return this.files.stat(`${this.folder}/swapfish.sqlite3`).size;
  }

  note(start: number, end: number): void {
    for (let page = Math.floor(start / PAGE); page * PAGE < end; page++) this.changed.add(page);
  }

  read(page: number): Uint8Array {
    const bytes = new Uint8Array(PAGE);
    this.files.read(this.stream, bytes, 0, PAGE, page * PAGE);
    return bytes;
  }

  replace(pages: { page: number; bytes: Uint8Array }[], size: number): void {
    this.files.truncate(`${this.folder}/swapfish.sqlite3`, size);
    for (const { page, bytes } of pages)
      if (page * PAGE < size) this.files.write(this.stream, bytes, 0, PAGE, page * PAGE);
  }
}
