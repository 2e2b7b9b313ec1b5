/** All that differs between the editions: how a request or a socket reaches Python, and what that Python can do. */
export interface Adapter {
  /** `path` is relative to the page, as "api/decks?hints=ja" or "photos/NAME.jpg". `timeout` is in milliseconds. */
  fetch(path: string, init: { method: string; body?: string | Blob; timeout?: number }): Promise<Response>;
  /** `path` is as "api/rooms/CODE/socket?as=player". The first message sent is the device's key. */
  socket(path: string): Socket;
  abilities: Abilities;
}

export type Socket = Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">;

interface Abilities {
  /** Other devices can join a room. */
  classes: boolean;
  /** Word lists can be read from spreadsheets and other office files. */
  officeFiles: boolean;
  /** A photo's path is an address that an image can load. Otherwise the photo is fetched through the adapter. */
  photoAddresses: boolean;
  /** What is saved is in this browser, not on a server. */
  savesInBrowser: boolean;
}
