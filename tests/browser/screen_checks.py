"""What every screen must pass. Set SWAPFISH_SHOTS to a folder to keep its screenshots, plain and with no words."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.device import PHONE, SIZES

LANGUAGES = ("en", "ja", "es")

# Two frames: one for the page to hear of the new size or language, and one to draw it.
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  (each) => `${each.id} at ${each.nodes[0].html.slice(0, 160)}`)"""

MISFITS = """(least) => {
  const faults = [];
  const forAdults = /^#.(lessons|guide|words|class|progress|saved|test|full-edition)\\b/.test(location.hash);
  least ??= forAdults ? 24 : innerHeight < 500 ? 42 : 56;
  const nearest = (part, is) => part && (is(part, getComputedStyle(part)) ? part : nearest(part.parentElement, is));
  const forReaders = (part, style) => style.overflow === "hidden" && part.clientWidth <= 1;
  const unseen = (part) => nearest(part, forReaders) || part.closest("body > [aria-hidden]");
  const boxed = (part, style) => part.matches("button") || style.backgroundColor !== "rgba(0, 0, 0, 0)";
  const scrolls = (part) => part && (part.matches("[data-scrolls-sideways]") || scrolls(part.parentElement));
  const outside = (box, left, right) => box.left < left - 1 || box.right > right + 1;
  for (const target of document.querySelectorAll("a, button, input, select, summary")) {
    if (!target.getClientRects().length || unseen(target)) continue;
    const name = target.getAttribute("aria-label") || target.textContent;
    const inText = target.matches("p a") && getComputedStyle(target).display === "inline";
    const small = !inText && Math.min(target.offsetWidth, target.offsetHeight) < least;
    if (small) faults.push(`too small to tap: ${name}`);
    const off = outside(target.getBoundingClientRect(), 0, innerWidth);
    if (off && !scrolls(target)) faults.push(`off the side: ${name}`);
  }
  const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const { data, parentElement: part } = texts.currentNode;
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    if (!/\\p{L}/u.test(data) || !box.width || unseen(part) || scrolls(part)) continue;
    if (getComputedStyle(part).textOverflow === "ellipsis") continue;
    const frame = nearest(part, boxed)?.getBoundingClientRect();
    if (outside(box, 0, innerWidth)) faults.push(`words off the side: ${data}`);
    else if (frame && outside(box, frame.left, frame.right)) faults.push(`words out of their box: ${data}`);
  }
  const lastButtons = "main:not(:has(> footer)) > div:last-of-type > :is(a, button)";
  for (const part of document.querySelectorAll(`[data-spot^=card-], ${lastButtons}`)) {
    if (part.getBoundingClientRect().bottom > innerHeight) faults.push(`below the screen: ${part.textContent}`);
  }
  return faults;
}"""

SPEAK = """(language) => {
  localStorage.setItem("swapfish.1.language", JSON.stringify(language));
  dispatchEvent(new StorageEvent("storage", { key: "swapfish.1.language" }));
}"""

# Highlights paint over the letters and leave the page itself alone. Numerals stay, since the child knows them.
BLANK = """() => {
  const [texts, words] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Highlight()];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    for (const { 0: word, index } of node.data.matchAll(/\\p{L}+/gu)) {
      const [startOffset, endOffset] = [index, index + word.length];
      words.add(new StaticRange({ startContainer: node, endContainer: node, startOffset, endOffset }));
    }
  }
  CSS.highlights.set("blank", words);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("::highlight(blank) { color: transparent; background: #b4bfc3; text-shadow: none }");
  document.adoptedStyleSheets = [sheet];
}"""


def violations(page):
    """What axe finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(VIOLATIONS)


def misfits(page, least=None):
    """What overflows, and what is less than `least` pixels across: by default 56, or 24 on a teacher's page."""
    page.evaluate(DRAWN)
    return page.evaluate(MISFITS, least)


def speak(page, language):
    """Changes the language in place, as choosing it in another tab does."""
    page.evaluate(SPEAK, language)
    page.wait_for_function("(language) => document.documentElement.lang === language", arg=language)


def blanked(page, path):
    """Saves the screen as a child who cannot read sees it."""
    page.evaluate(BLANK)
    page.screenshot(path=path)
    page.evaluate("CSS.highlights.clear()")


def faults_of(page, screen, *, sizes=SIZES, languages=LANGUAGES, least=None, axe=True):
    """Checks one screen at each size, and at 360 px in each language. Leaves its size and language as they were."""
    folder, faults = os.environ.get("SWAPFISH_SHOTS"), []
    size_was, language_was = page.viewport_size, page.evaluate("document.documentElement.lang")

    def check(name, *, blank):
        faults.extend(f"{screen}, {name}: {fault}" for fault in misfits(page, least))
        if folder:
            page.screenshot(path=Path(folder) / f"{screen}-{name}.png")
            if blank:
                blanked(page, Path(folder) / f"{screen}-{name}-blank.png")

    if axe:
        faults += [f"{screen}: {fault}" for fault in violations(page)]
    # With no sizes given, the screen is checked as it is.
    sizes = sizes or {"as-is": (size_was["width"], size_was["height"])}
    for name, (width, height) in sorted(sizes.items(), key=lambda each: each[1] == PHONE):
        page.set_viewport_size({"width": width, "height": height})
        check(name, blank=(width, height) == PHONE)
    if others := [language for language in languages if language != language_was]:
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        for language in others:
            speak(page, language)
            check(language, blank=False)
        speak(page, language_was)
    page.set_viewport_size(size_was)
    page.evaluate(DRAWN)
    return faults
