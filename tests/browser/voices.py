"""A stand-in for the device's speech, since headless Chromium has no voices."""

import json

ENGLISH, JAPANESE, SPANISH = "en-US", "ja-JP", "es-US"

# Like a real engine, it speaks one utterance at a time, and the rest wait for that one's end.
ENGINE = """({ languages, late, endless }) => {
  const voices = languages.map((lang) => ({ lang, name: lang, localService: true, default: false }));
  const engine = new EventTarget();
  let queue = [];
  window.heard = [];
  function begin() {
    const [first] = queue;
    if (!first) return;
    if (first.text) heard.push({ text: first.text, voice: first.voice?.lang, rate: first.rate });
    first.onstart?.();
    if (endless) return;
    setTimeout(() => {
      if (queue[0] !== first) return;
      queue.shift().onend?.();
      begin();
    }, 5);
  }
  engine.getVoices = () => (late ? [] : voices);
  engine.speak = (utterance) => queue.push(utterance) === 1 && begin();
  engine.cancel = () => void (queue = []);
  window.bringVoices = () => {
    late = false;
    engine.dispatchEvent(new Event("voiceschanged"));
  };
  Object.defineProperty(window, "speechSynthesis", { value: engine });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""


def voices(*languages, late=False, endless=False):
    """A `prepare` for a device. `late` voices come with `bring_voices`, and an `endless` engine finishes nothing."""
    options = json.dumps({"languages": languages, "late": late, "endless": endless})
    return lambda context: context.add_init_script(f"({ENGINE})({options})")


def bring_voices(device):
    device.page.evaluate("bringVoices()")


def heard(device):
    """What has been spoken, each with its `text`, `voice` and `rate`."""
    return device.page.evaluate("heard")


def hears(device, text):
    """Waits until the last thing spoken holds this text."""
    device.page.wait_for_function("(text) => heard[heard.length - 1]?.text.includes(text)", arg=text)
