// A child in the page, who takes `tap` milliseconds over each tap, and a voice that takes time to speak.
({ tap, lettersPerSecond }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const any = (things) => things[Math.floor(Math.random() * things.length)];
  const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

  let lines = [];
  function speakFirst() {
    const [line] = lines;
    if (!line) return;
    line.onstart?.();
    // A digit is a word of about five letters, and the end of a sentence a rest of as many.
    const letters = line.text.replace(/[\d.!?]/g, "-----").length;
    sleep((1000 * letters) / lettersPerSecond / (line.rate ?? 1)).then(() => {
      if (lines[0] !== line) return;
      lines.shift();
      speakFirst();
    });
  }
  const speechSynthesis = {
    getVoices: () => [{ lang: "en-US", name: "Steady", localService: true }],
    speak: (line) => lines.push(line) === 1 && speakFirst(),
    cancel() {
      lines = [];
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };

  /** What she would tap now. She makes no mistakes and takes no hint, since either would add taps. */
  function choice(target) {
    const step = all("[data-step]")[0]?.dataset.step;
    const cards = all("[data-spot^=card-]").map((card) => ({
      value: Number(card.textContent),
      raised: "raised" in card.dataset,
      lit: "lit" in card.dataset,
      button: card.querySelector("button"),
    }));
    const [raised, [inTheMiddle]] = [cards.filter((card) => card.raised), all("[data-spot=middle] button:enabled")];
    const partnerOf = (card) => cards.find((other) => other !== card && other.value + card.value === target);
    if (step === "lay" && raised.length === 2) return inTheMiddle;
    if (step === "lay") return (raised.length ? partnerOf(raised[0]) : cards.find(partnerOf))?.button;
    if (step === "aim") return (cards.find((card) => card.lit) ?? any(cards)).button;
    if (step === "count" || step === "fish") return inTheMiddle;
    if (step === "answer") {
      const asked = Number(all("[data-spot=middle] [data-value]")[0].dataset.value);
      return cards.find((card) => card.value === asked)?.button ?? inTheMiddle;
    }
    if (step !== "what") return undefined;
    const wanted = target - (raised[0] ?? any(cards)).value;
    return all("[data-spot=picker] button").find((number) => Number(number.textContent) === wanted);
  }

  /** Plays to the end, and gives the milliseconds of watching that came before each tap, and before the ending. */
  window.play = async (target) => {
    const until = async (condition) => {
      while (!condition()) await sleep(20);
    };
    const over = () => all("[data-spot=ending]").length > 0;
    const stretches = [];
    await until(() => all("[data-task]").length);
    for (let began = performance.now(); ; ) {
      // The last line in the queue is her prompt. She hears it out, thinking while she listens.
      await until(() => over() || (choice(target) && lines.length <= 1));
      if (over()) return [...stretches, performance.now() - began];
      await sleep(tap);
      await until(() => lines.length === 0 && choice(target));
      stretches.push(performance.now() - began - tap);
      const before = all("main")[0].innerHTML;
      choice(target).click();
      began = performance.now();
      await until(() => all("main")[0].innerHTML !== before);
      // The page speaks a moment after it draws.
      await sleep(50);
    }
  };
};
