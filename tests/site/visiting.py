"""What the site's browser tests share."""

from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.go_fish import set_up

# The rooms' time is the page's, so this hurries bots, bells and animations alike.
HURRY = """(() => {
  const [now, later, began] = [Date.now, setTimeout, Date.now()];
  const speed = () => (location.hash.startsWith("#/room/") ? %d : 1);
  Date.now = () => began + (now() - began) * speed();
  window.setTimeout = (job, wait = 0, ...rest) => later(job, Math.max(wait / speed(), Math.min(wait, 40)), ...rest);
})();"""

# Makes Pyodide's wasm-gc trampoline fatal, as on iPadOS 18. It goes at the start of the worker that runs Python.
IPAD_CRASH = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, given) {
  const instance = new Instance(...given);
  if (instance.exports.trampoline_call) throw new Error("the trampoline crashed");
  return instance;
}});"""

NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


def hurried(speed=15, *scripts):
    return lambda context: context.add_init_script("\n".join([HURRY % speed, *scripts]))


def in_state(device, **states):
    for name, value in states.items():
        expect(device.page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=60_000)


def reload(device):
    device.page.reload()
    in_state(device, python="ready")


def reopen_offline(device, host):
    """Opens the page anew, with nothing but what the service worker has kept."""
    device.url = device.page.url
    device.page.close()
    host.down = True
    device.context.new_cdp_session(device.context.new_page()).send("Network.clearBrowserCache")
    device.open_tab()


def go(device, route):
    device.page.evaluate("(route) => { location.hash = route; }", route)


def at_an_ask(device, *choices):
    in_state(device, python="ready")
    set_up(device, *choices, "Play")
    child = Fisher(device)
    child.play_until("ask")
    return child


def forgive(device, *words):
    """The browser itself logs each request that a test has made fail."""
    device.problems[:] = [line for line in device.problems if not any(word in line for word in words)]
