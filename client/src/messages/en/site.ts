const count = (many: number, noun: string) => `${many} ${noun}${many === 1 ? "" : "s"}`;

export const site = {
  needs: {
    class: "A class on many devices needs the full Swapfish, which is free.",
  },
  howToGet: "How to get it",
  fetchingPrinter: "Fetching the printing tools (15 MB, the first time)…",
  kinds: "Text, CSV, TSV, a Quizlet or Anki export, or an exported deck. From Excel, copy the cells and paste them.",
  tryAgain: "Try again",
  saveFile: "Save a file",
  playOn: "Play on",
  tooOld: "This browser is too old for this site.",
  tooOldAdvice:
    "Update it, or use another device. An iPad or iPhone needs iOS 16.4 or later, with Lockdown Mode off. Older devices can play with the full Swapfish, running on a computer nearby.",
  unsaved: {
    blocked: "This browser won't let Swapfish save. You can play, but it will be forgotten when this page closes.",
    full: "This device is full, so Swapfish can't save. You can play on, and saving starts again when there is room.",
    unreadable:
      "What was saved here is damaged, or from a newer Swapfish. It has been left as it is. You can play, but nothing new is saved.",
    apart: "This tab can no longer save, since another has saved in the meantime. Save a file, reload, and import it.",
  },
  faults: {
    "paste-instead": "Only the full Swapfish reads this file. Open it, copy the words, and paste them here.",
    "not-saved-things": "This is not a file from “Export everything”.",
    "deck-file": "This file is one deck. Upload it on the page for teachers.",
    "later-file": "This file is from a newer Swapfish. Upgrade to import it.",
    "damaged-file": "This file is damaged or cut short. Export it again.",
    "not-loaded": "Swapfish could not finish loading. The first visit needs the internet.",
    "site-fault": "Something went wrong in Swapfish. Reload the page to go on.",
    "printer-not-loaded": "The printing tools could not be fetched. The first kit needs the internet.",
    "unknown-picture": "This browser cannot read that picture. Use a JPEG, PNG, GIF or WebP file.",
  },
  saved: {
    title: "Back up or move",
    about: "Keep a copy of your games, decks and progress, or take them to another browser.",
    export: "Export",
    exportAbout: "One file holds your games, decks, photos, house rules and progress. Any Swapfish can import it.",
    exportAll: "Export everything",
    names: "It holds any names that you have typed in, so keep it private.",
    import: "Import",
    importAbout: "This adds to what is here. Nothing is overwritten, and nothing comes in twice.",
    importAll: "Import a file",
    empty: "The file was empty.",
    counts: {
      games: (many: number) => `${count(many, "game")} imported`,
      decks: (many: number) => `${count(many, "deck")} imported`,
      keepsakes: (many: number) => `${count(many, "other thing")} imported (progress, house rules or paper lessons)`,
      known: (many: number) => `${many} already here`,
      differing: (many: number) => `${many} left out, because this browser has its own of the same name`,
      unreadable: (many: number) => `${many} left out, being damaged or from a newer Swapfish`,
    },
  },
  browser: {
    title: "This browser",
    kept: "Everything is saved in this browser, and sent nowhere. Clearing its site data erases it.",
    preparing: "Getting ready to work offline…",
    offline: "Swapfish is ready to work offline.",
    onlineOnly: "Swapfish cannot work offline in this browser, at this address.",
    homeScreen:
      "Choose Add to Home Screen or Install in the browser's menu to open it like an app. Safari may erase a site's data after a week without a visit, unless it is on the home screen.",
  },
  full: {
    title: "The full Swapfish",
    adds: "What it adds",
    about: "It runs on one computer, for free, and a whole class can join it from their own devices.",
    python: "Install Python 3.11 or later, from python.org.",
    download: "Download Swapfish's folder (Code, then Download ZIP), and unpack it.",
    askFor: "Ask whoever gave you this address for Swapfish's folder, and unpack it.",
    start: "On Windows, double-click Swapfish.bat in that folder. On a Mac or Linux, run scripts/start.",
    move: "Export your things here, and import them there.",
  },
};
