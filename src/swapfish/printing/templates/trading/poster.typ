// Values and scoring: printed for ready-dealt strips, and otherwise with blanks to fill in after each deal.
#import "market.typ": *

#let board = 162mm

#let priced(word, width, height, value) = {
  let size = calc.min(width, height) * 0.36
  block(width: width, height: height, {
    place(bottom + right, face(word, width - size * 0.3, height - size * 0.2, art: 0.72, top-line: false, hinted: false))
    place(top + left, coin(value, size))
  })
}

#let prices(words) = {
  let columns = calc.max(3, calc.ceil(calc.sqrt(words.len())))
  let rows = calc.ceil(words.len() / columns)
  let gap = 2mm
  let height = calc.min((board + gap) / rows - gap, 62mm)
  let width = (page-width + gap) / columns - gap
  let cells = words.map(word => priced(word, width, height, word.value))
  block(height: board, align(horizon, grid(columns: (width,) * columns, rows: height, gutter: gap, ..cells)))
}

#let bonus(alike, factor) = {
  let card = rect(width: 6mm, height: 8.5mm, radius: 1mm, inset: 0mm, fill: white, stroke: 0.3mm + ink, {
    place(center + horizon, picture("glowing-star", 4.8mm))
  })
  block(stack(
    spacing: 1mm,
    row(2.5mm, row(0.7mm, ..(card,) * alike), text(size: 28pt, weight: "bold", fill: hue(1))[×#factor]),
    text(size: 13pt, t("kit.trading.alike", alike: alike)),
  ))
}

#let worked(example) = {
  set text(size: 22pt, weight: "bold")
  let cards = example.cards.map(at => priced(kit.words.at(at), 21mm, 24mm, kit.words.at(at).value))
  let times = if example.multiplier > 1 {
    ([#example.subtotal #text(fill: hue(1))[× #example.multiplier] = #example.score],)
  }
  row(9mm, row(1.5mm, ..cards.intersperse[+], [\= #example.subtotal]), ..times)
}

#let to-work = {
  set text(size: 22pt, weight: "bold")
  row(2.5mm, [(], ..((coin(none, 14mm),) * kit.hand).intersperse[+], [)], [×], blank(14mm), [=], blank(22mm))
}

#let poster(words) = reading-sheet(t(if kit.dealt { "kit.trading.poster.filled" } else { "kit.trading.poster.blank" }), {
  set align(center)
  bunting(page-width)
  block(height: 19mm, align(horizon, text(size: 34pt, weight: "bold", t("kit.trading.poster.title"))))
  prices(words)
  v(5mm)
  panel(inset: 2mm, height: 59mm, align(horizon, stack(
    spacing: 2.5mm,
    shrunk(172mm, text(size: 18pt, weight: "bold", t("kit.trading.poster.scoring", hand: kit.hand))),
    shrunk(172mm, row(12mm, ..kit.bonuses.map(each => bonus(each.alike, each.factor)))),
    shrunk(172mm, if kit.dealt { worked(kit.example) } else { to-work }),
  )))
})

#let words = if kit.dealt { kit.words.sorted(key: word => -word.value) } else { kit.words }
#for at in range(kit.posters) {
  let edge(at) = calc.ceil(at * words.len() / kit.posters)
  poster(words.slice(edge(at), edge(at + 1)))
}
