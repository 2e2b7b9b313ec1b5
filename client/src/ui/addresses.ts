/** The address of every page, so that features can link to each other without importing each other. */

export const roomAddress = (code: string) => `#/room/${code}`;

export const nextGameAddress = (animal: string) => `#/play/${animal}`;

export const DECKS = "#/words";
/** With `lesson`, the editor leads back to it. */
export const editAddress = (id: string, lesson?: string) => `${DECKS}/${id}${lesson ? `/${lesson}` : ""}`;
/** With `lesson`, the words are played in its dialogue. */
export const playAddress = (id: string, lesson?: string) => `#/trading/${id}${lesson ? `/${lesson}` : ""}`;

export const MY_LESSONS = "#/lessons";
export const NEW_LESSON = `${MY_LESSONS}/new`;
export const lessonPage = (id: string) => `${MY_LESSONS}/${id}`;
export const runAddress = (lesson: string, run: string, step?: string, round?: number) =>
  `${lessonPage(lesson)}/${run}${step ? `/${step}` : ""}${round === undefined ? "" : `/${round + 1}`}`;
export const guideAddress = (game: string) => `#/guide/${game}`;

export const NEW_CLASS = "#/class";
export const FAMILY = `${NEW_CLASS}/family`;
export const JOIN = "#/join";
export const CONNECTION_TEST = "#/test";

export const runRoomAddress = (lesson: string, run: string) => `${NEW_CLASS}/lesson/${lesson}/${run}`;
export const consoleAddress = (code: string) => `${NEW_CLASS}/${code}`;
export const projectorAddress = (code: string) => `${consoleAddress(code)}/projector`;
export const joinAddress = (code: string) => `${JOIN}/${code}`;
export const newCenterAddress = (group: string) => `${NEW_CLASS}/center/${group}`;
export const centerAddress = (code: string) => `#/center/${code}`;
export const ticketAddress = (code: string, duty: string, ticket: string) =>
  `${consoleAddress(code)}/ticket/${duty}/${ticket}`;

export const PROGRESS = "#/progress";
export const groupAddress = (id: string) => `${PROGRESS}/group/${id}`;
export const parentsAddress = (id: string) => `${PROGRESS}/parents/${id}`;
export const reportAddress = (code: string) => `${PROGRESS}/room/${code}`;

/** A shared lesson, word list, level or house rules. */
export const openAddress = (text: string) => `#/open/${text}`;
/** The pupil's page, which is not part of this client. */
export const classLink = (home: string, fragment: string) => `${home}class/#${fragment}`;

export const SAVED = "#/saved";
export const FULL_EDITION = "#/full-edition";
