// The cards: a stack of each word, or a strip for each pupil.
#import "market.typ": *

#let (width, height) = card.map(side => side - card.first() * 0.1)
// A small card gives more of its height to its words.
#let art(word) = if mini and word.hint != "" { 0.64 } else { 0.73 }
#let faces = kit.words.map(word => face(word, width, height, art: art(word)))

#let sheets(name, cards, ..more) = card-sheets(
  name,
  cards.map(at => faces.at(at)),
  ("basket", if in-color { rgb("#e2604f") } else { black }),
  ..more,
)

#if kit.dealt {
  sheets(t("kit.trading.cards.hands"), kit.hands.flatten(), tab: number => t("kit.trading.cards.pupil", number: number))
  sheets(t("kit.trading.cards.leftovers"), kit.leftover, tab: _ => t("kit.trading.cards.leftover"))
} else {
  let name = t(if kit.only_new { "kit.trading.cards.new" } else { "kit.trading.cards.sheet" })
  if kit.discarded != () {
    let listed = kit.discarded.slice(0, calc.min(8, kit.discarded.len())).map(inline).join[, ]
    name = [#name · #strong[#t("kit.plan.discard") #listed#if kit.discarded.len() > 8 [, …]]]
  }
  sheets(name, kit.words.map(word => (word.at,) * word.copies).flatten())
}
