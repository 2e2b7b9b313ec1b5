"""Takes Python's memory snapshot out of one browser and puts it into another."""

from dataclasses import dataclass
from urllib.parse import urljoin

from tests.site.visiting import in_state

TAKE = """async () => {
  const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  const cache = await caches.open(name);
  const [key] = await cache.keys();
  const kept = await cache.match(key);
  await fetch("/memory", { method: "PUT", body: await kept.arrayBuffer() });
  return [name, key.url, [...kept.headers]];
}"""
PLANT = """async ([name, key, headers]) => {
  const memory = await (await fetch("/memory")).arrayBuffer();
  await (await caches.open(name)).put(key, new Response(memory, { headers }));
}"""


@dataclass(frozen=True)
class Snapshot:
    cache: str
    key: str
    """With `PORT` for the port."""
    headers: list
    memory: bytes


def _port(host):
    return host.url.split(":")[2].partition("/")[0]


def take(device, host):
    in_state(device, snapshot="kept")
    cache, key, headers = device.page.evaluate(TAKE)
    key = key.replace(f":{_port(host)}/", ":PORT/").replace(f"%3A{_port(host)}%", "%3APORT%")
    return Snapshot(cache, key, headers, host.extras.pop("/memory"))


def plant(snapshot, context, host):
    host.extras |= {"/memory": snapshot.memory, "/blank": b".", "/favicon.ico": b""}
    with context.new_page() as page:
        page.goto(urljoin(host.url, "/blank"))
        page.evaluate(PLANT, [snapshot.cache, snapshot.key.replace("PORT", _port(host)), snapshot.headers])
