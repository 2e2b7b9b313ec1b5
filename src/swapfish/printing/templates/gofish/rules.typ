// The rules on one page.
#import "pond.typ": *

#let (fewest, most) = kit.players
#let set-size = if kit.max_set == none { [two or more cards] } else if kit.max_set == 2 { [two cards] } else {
  [2 to #kit.max_set cards]
}

#let digits = kit.sums == "two-digit"
#let meaning = if kit.sums == "add" [A *set* is #set-size that add up to #kit.target.] else if digits [
  A *set* is two or more numbers that make #kit.target with + or −, in #kit.max_set cards at most. \
  Two cards side by side are one number. A 0 only goes last, as in 30.
] else [A *set* is #set-size that make #kit.target. You may add or subtract each card.]

#let cards-in(term) = if digits { str(calc.abs(term)).clusters().map(int) } else { (calc.abs(term),) }
#let signed(term) = (if term < 0 [−] else [+], row(0.3mm, ..cards-in(term).map(small-card)))

#let example(terms) = {
  set text(size: 22pt, weight: "bold")
  if terms.len() > 8 {
    fit(terms.map(str).join(" + ") + " = " + str(kit.target), 170mm / kit.examples.len() - 7mm, 21mm, 22pt)
  } else { row(1.5mm, ..terms.map(signed).flatten().slice(1), [\= #kit.target]) }
}

#let asked = cards-in(kit.examples.first().last()).first()
#let article = if asked in (8, 11, 18) or calc.quo(asked, 10) == 8 { "an" } else { "a" }

#let steps = (
  (
    "glowing-star", [Lay your sets],
    [Whenever you hold a set, lay it face up and say the sum, even when it is not your turn.],
  ),
  (
    "speech-balloon", [Ask],
    [On your turn, ask one player for any #if digits [digit] else [number]: “Do you have #article #asked?” You need not hold it yourself.],
  ),
  ("thumbs-up", [“Yes!”], [They give you one card, even if they have more. Go again.]),
  ("fishing-pole", [“Go fish!”], [Draw one card from the pond. Your turn is over, whatever you drew.]),
  (
    "crown", [Who wins?],
    [The game ends when the pond is empty and nobody can make another set, even by asking. Most sets wins, and a tie
      is shared.],
  ),
)

#reading-sheet([Rules], {
  set text(size: 13pt)
  banner([Addition Go Fish], text(fill: soft-ink, align(right)[
    #fewest #if most > fewest [to #most] players \ #kit.cards.len() cards, #kit.cards.first() to #kit.cards.last()
  ]))
  v(1fr)
  panel(inset: 5mm, align(center, stack(
    spacing: 3.5mm,
    text(size: 28pt, weight: "bold")[Make #kit.target!],
    meaning,
    shrunk(170mm, row(14mm, ..kit.examples.map(example))),
  )))
  v(1fr)
  [*To start,* shuffle and deal #kit.hand cards each. Keep them secret. The rest lie face down: they are the *pond*.
    Take turns around the table.]
  v(1fr)
  grid(
    columns: (16mm, 1fr),
    column-gutter: 5mm,
    row-gutter: 5mm,
    align: horizon,
    ..steps
      .enumerate()
      .map(((at, (sign, name, rule))) => (
        picture(sign, 16mm),
        [#text(size: 16pt, weight: "bold", fill: hue(at + 1), name) \ #rule],
      ))
      .flatten(),
  )
  v(1fr)
  panel(color: water, fill: tint(water, by: 93%), text(size: 12pt)[
    *No cards left?* Draw #kit.refill at once, or the last one, and play on. \
    *Pond empty?* A miss just ends your turn. Skip anyone who has no cards. \
    *Stuck at the end?* You can all agree to stop and count your sets.
  ])
  if kit.practice != none {
    v(2.5mm)
    align(center, text(size: 9pt, fill: soft-ink, kit.practice))
  }
})
