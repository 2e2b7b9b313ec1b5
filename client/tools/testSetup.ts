/** Unit tests fetch the catalogs from their folders, and begin in English. */
import { startMessages } from "../src/messages/current.ts";
import { catalogOf } from "./messages.ts";

globalThis.fetch = async (address) => {
  const language = /messages-([\w-]+)\.json$/.exec(String(address))?.[1];
  if (!language) throw new TypeError(`A unit test fetched ${address}`);
  return new Response(JSON.stringify(catalogOf(language)));
};

await startMessages();
