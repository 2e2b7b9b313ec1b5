// Whether a sighted person can read `text` on the page, scrolling to it if they must. Chromium and WebKit both run this.
(text) => {
  const style = getComputedStyle;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const clear = (color) => /^rgba.*, 0\)$/.test(color);
  const faded = (element) => ancestors(element).reduce((left, each) => left * style(each).opacity, 1) < 0.2;
  const paints = (element) =>
    !faded(element) &&
    (element.matches("img") || style(element).backgroundImage !== "none" || !clear(style(element).backgroundColor));

  /** Each place where the text is written, as a range for each text node that holds some of it. */
  function occurrences() {
    const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    let all = "";
    while (walker.nextNode()) {
      nodes.push({ node: walker.currentNode, from: all.length });
      all += walker.currentNode.data;
    }
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
    return [...all.matchAll(new RegExp(literal, "g"))].map(({ 0: { length }, index }) =>
      nodes
        .filter(({ node, from }) => node.data.trim() && from < index + length && from + node.length > index)
        .map(({ node, from }) => {
          const range = new Range();
          range.setStart(node, Math.max(0, index - from));
          range.setEnd(node, Math.min(node.length, index + length - from));
          return range;
        }),
    );
  }

  /** "3 here" is not to be found in "13 here". */
  const splitsNumber = ({ startContainer: { data }, startOffset, endOffset }) =>
    [startOffset, endOffset].some((at) => at > 0 && /^\d\d$/.test(data.slice(at - 1, at + 1)));

  function uncovered(range, element) {
    const lines = [...range.getClientRects()].filter(({ width, height }) => width > 1 && height > 1);
    const onTop = (x, y) => {
      const stack = document.elementsFromPoint(x, y);
      const depth = stack.indexOf(element);
      return depth >= 0 && !stack.slice(0, depth).some((above) => !above.contains(element) && paints(above));
    };
    const whole = ({ x, y, width, height }) => [0.1, 0.5, 0.9].every((at) => onTop(x + at * width, y + height / 2));
    return lines.length > 0 && lines.every(whole);
  }

  /** Unlike `scrollIntoView`, this moves only what a person can scroll, and puts it back. */
  function scrolledTo(range, element, look) {
    const root = document.documentElement;
    const ofPage = style(root).overflowY === "visible" ? document.body : root;
    const scrolls = (each) =>
      each === root ? !/hidden|clip/.test(style(ofPage).overflowY) : /auto|scroll/.test(style(each).overflowY);
    const scrollers = ancestors(element).filter(scrolls).map((each) => [each, each.scrollTop]);
    for (const [each] of scrollers) {
      const frame = each === root ? new DOMRect(0, 0, innerWidth, innerHeight) : each.getBoundingClientRect();
      const box = range.getBoundingClientRect();
      each.scrollBy({ top: (box.top + box.bottom - frame.top - frame.bottom) / 2, behavior: "instant" });
    }
    const seen = look();
    for (const [each, top] of scrollers) each.scrollTo({ top, behavior: "instant" });
    return seen;
  }

  function readable(range) {
    const element = range.startContainer.parentElement;
    const modal = [...document.querySelectorAll("[aria-modal=true], dialog[open]")].pop();
    if ((modal && !modal.contains(element)) || faded(element) || clear(style(element).color)) return false;
    const look = () => uncovered(range, element);
    return look() || scrolledTo(range, element, look);
  }

  const found = occurrences().filter((ranges) => !ranges.some(splitsNumber));
  if (found.length === 0) return false;
  // What lets taps through can still be read, and can still cover.
  const [sheets, solid] = [[...document.adoptedStyleSheets], new CSSStyleSheet()];
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [...sheets, solid];
  const seen = found.some((ranges) => ranges.every(readable));
  document.adoptedStyleSheets = sheets;
  return seen;
}
