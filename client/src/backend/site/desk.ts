import type { Desk } from "../desk";
import { redrawn } from "./photos";
import { python, pythonFile, trouble } from "./python";

const needsServer = () => Promise.reject(trouble("needs-server"));

export const siteDesk: Desk = {
  shelf: (hints) => python("shelf", hints),
  save: (deck) => python("save", deck),
  remove: (id) => python("remove", id),
  combine: (lists) => python("combine", lists),
  exported: (deck) => pythonFile("export_deck", deck),
  read: (source, { hints, layout, sheet }) =>
    python(
      "read_file",
      { name: source instanceof File ? source.name : "", hints: hints || null, layout, sheet },
      source,
    ),
  match: (words) => python("match", words),
  gallery: () => python("gallery"),
  photo: async (file) => python("add_photo", null, await redrawn(file)),
  plan: (lesson) => python("plan", lesson),
  tradingKit: needsServer,
  goFishKit: needsServer,
  exportAll: () => pythonFile("export_all", null),
  importAll: (file) => python("import_all", null, file),
};
