import { beforeEach, expect, test, vi } from "vitest";
import { offline, pass, server } from "./server.fake";

beforeEach(() => void vi.resetModules());

const answering = (key: string) => () => ({ key, offers: [], empty: false });

test("no key is invented while the server is down, and nothing is asked without one", async () => {
  const [{ deviceKey, startKey }, { backend }] = [await import("./key"), await import(".")];
  (await import("./remembered")).remember("key", null);
  server.answer = offline;
  await startKey();
  await expect(backend.unfinishedRooms()).rejects.toThrow();
  expect([deviceKey(), ...new Set(server.requests.map(({ path }) => path))]).toEqual(["", "api/device/key"]);
  server.answer = answering("from the cookie");
  await pass(3000);
  expect(deviceKey()).toBe("from the cookie");
});

test("a key that another tab settled on meanwhile is the one that is mirrored", async () => {
  const [{ deviceKey, syncKey }, { remember }] = [await import("./key"), await import("./remembered")];
  remember("key", null);
  server.answer = () => {
    remember("key", "the other tab's");
    server.answer = answering("the other tab's");
    return answering("invented here")();
  };
  await syncKey();
  expect(server.requests.map(({ body }) => body)).toMatchObject([{ invented: true }, { invented: false }]);
  expect(deviceKey()).toBe("the other tab's");
});
