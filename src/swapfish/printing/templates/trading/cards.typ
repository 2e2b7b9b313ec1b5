// The cards: a stack of each word, or a strip for each pupil.
#import "market.typ": *

#let (size, columns, rows) = if not kit.dealt or kit.hand == 4 { (playing-card, 4, 2) } else {
  (
    "3": ((60mm, 82mm), 3, 3),
    "5": ((long / 5, 72mm), 5, 2),
    "6": ((long / 6, short / 3), 6, 3),
  ).at(str(kit.hand))
}
#let edge = size.at(0) * 0.05
#let faces = kit.words.map(word => face(word, size.at(0) - 2 * edge, size.at(1) - 2 * edge))

#let sheets(name, cards, tab: none) = {
  let batches = cards.chunks(columns * rows)
  for (at, batch) in batches.enumerate() {
    let strips = calc.ceil(batch.len() / columns)
    cutting-sheet(
      [#name · #(at + 1) of #batches.len()],
      batch.map(card => faces.at(card)),
      size,
      columns,
      rows,
      back: ("basket", if in-color { rgb("#e2604f") } else { black }),
      tabs: if tab == none { () } else { range(strips).map(strip => tab(at * rows + strip + 1)) },
    )
  }
}

#if kit.dealt {
  sheets([Hands: one strip for each pupil], kit.hands.flatten(), tab: number => [Pupil #number])
  sheets([*Leftovers: do not deal these*], kit.leftover, tab: _ => [LEFTOVERS · do not deal])
} else {
  sheets([Cards], kit.words.map(word => (word.at,) * word.copies).flatten())
}
