export const NEW_CLASS = "#/class";
export const NEW_FAMILY = "#/class/family";
export const JOIN = "#/join";
export const CONNECTION_TEST = "#/test";

export const classWithDeck = (deck: string) => `${NEW_CLASS}/words/${deck}`;
export const consoleAddress = (code: string) => `${NEW_CLASS}/${code}`;
export const projectorAddress = (code: string) => `${consoleAddress(code)}/projector`;
export const joinAddress = (code: string) => `${JOIN}/${code}`;
export const ticketAddress = (code: string, duty: string, ticket: string) =>
  `${consoleAddress(code)}/ticket/${duty}/${ticket}`;

/** Japanese keyboards type full-width letters and digits. */
export const tidyCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");

/** In two halves, which are easier to copy from the board. */
export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
