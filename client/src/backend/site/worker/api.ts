/** What we use of Pyodide. Its own declarations need those of Node and Emscripten. */

export type Write = (stream: Stream, from: Uint8Array, offset: number, length: number, position: number) => number;

export interface Stream {
  node: { stream_ops: { write: Write } };
}

export interface Files {
  mkdir(path: string): void;
  open(path: string, mode: string): Stream;
  stat(path: string): { size: number };
  truncate(path: string, size: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
  read: Write;
  write: Write;
}

export interface PythonObject<Copy = unknown> {
  toJs(): Copy;
  destroy(): void;
}

export interface Emscripten {
  HEAP8: Int8Array;
  _malloc(bytes: number): number;
}

export interface Pyodide {
  FS: Files;
  runPython(source: string): unknown;
  pyimport<Module>(name: string): Module;
  /** Private to Pyodide, as are the options `_makeSnapshot` and `_loadSnapshot`. */
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}
