// The rules on one page.
#import "pond.typ": *

#let (fewest, most) = kit.players
#let set-size = if kit.max_set == none { t("kit.goFish.rules.anySize") } else if kit.max_set == 2 {
  t("kit.goFish.rules.pairs")
} else { t("kit.goFish.rules.upTo", most: kit.max_set) }

#let digits = kit.sums == "two-digit"
#let meaning = if digits [
  #t("kit.goFish.rules.twoDigit", target: kit.target, most: kit.max_set) \
  #t("kit.goFish.rules.digits")
] else {
  t(if kit.sums == "add" { "kit.goFish.rules.add" } else { "kit.goFish.rules.plusMinus" }, cards: set-size, target: kit.target)
}

#let cards-in(term) = if digits { str(calc.abs(term)).clusters().map(int) } else { (calc.abs(term),) }
#let signed(term) = (if term < 0 [−] else [+], row(0.3mm, ..cards-in(term).map(small-card)))

#let example(terms) = {
  set text(size: 22pt, weight: "bold")
  if terms.len() > 8 {
    fit(terms.map(str).join(" + ") + " = " + str(kit.target), 170mm / kit.examples.len() - 7mm, 21mm, 22pt)
  } else { row(1.5mm, ..terms.map(signed).flatten().slice(1), [\= #kit.target]) }
}

#let asked = cards-in(kit.examples.first().last()).first()

#let steps = (
  ("glowing-star", "kit.goFish.rules.lay", "kit.goFish.rules.layRule"),
  ("speech-balloon", "kit.goFish.rules.ask", if digits { "kit.goFish.rules.askDigit" } else { "kit.goFish.rules.askNumber" }),
  ("thumbs-up", "kit.goFish.rules.yes", "kit.goFish.rules.yesRule"),
  ("fishing-pole", "kit.goFish.rules.fish", "kit.goFish.rules.fishRule"),
  ("crown", "kit.goFish.rules.win", "kit.goFish.rules.winRule"),
)

#let players = if most > fewest { t("kit.goFish.rules.players", fewest: fewest, most: most) } else {
  t("kit.goFish.rules.twoPlayers")
}
#let deck = t("kit.goFish.rules.deck", cards: kit.deck.len(), lowest: kit.deck.first(), highest: kit.deck.last())

#let for-the-teacher = (
  if kit.tables != () {
    let sizes = kit.tables.sorted().dedup().map(str).join("–")
    t("kit.goFish.rules.tables", pupils: kit.tables.sum(), count: kit.tables.len(), sizes: sizes)
    if kit.decks > 1 [ #t("kit.goFish.rules.letters")]
  },
  if kit.title != "" { inline(kit.title) },
  kit.practice,
).filter(line => line != none)

#let gap = v(3mm) + v(1fr)

#reading-sheet(t("kit.goFish.rules.sheet"), filling-page(page-width, page-height, 13pt, {
  set par(leading: line-gap(kit.language))
  show: whole-words
  banner(t("kit.goFish.name"), text(fill: soft-ink, align(right, (players, deck, kit.stand_ins.join(", ")).filter(line => line != none).join(linebreak()))))
  gap
  panel(inset: 5mm, align(center, stack(
    spacing: 3.5mm,
    text(size: 28pt, weight: "bold", t("kit.goFish.rules.make", target: kit.target)),
    meaning,
    shrunk(170mm, row(14mm, ..kit.examples.map(example))),
  )))
  gap
  t("kit.goFish.rules.start", hand: kit.hand)
  gap
  grid(
    columns: (16mm, 1fr),
    column-gutter: 5mm,
    row-gutter: 4mm,
    align: horizon,
    ..steps
      .enumerate()
      .map(((at, (sign, name, rule))) => (
        picture(sign, 16mm),
        [#text(size: 1.23em, weight: "bold", fill: hue(at + 1), t(name)) \ #t(rule, value: asked)],
      ))
      .flatten(),
  )
  gap
  panel(color: water, fill: tint(water, by: 93%), text(size: 0.92em)[
    #t("kit.goFish.rules.noCards", refill: kit.refill) \
    #t("kit.goFish.rules.noPond") \
    #t("kit.goFish.rules.stuck")
  ])
  v(2.5mm)
  align(center, text(size: 9pt, fill: soft-ink, for-the-teacher.join(linebreak())))
}))
