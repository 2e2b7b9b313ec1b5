// What to say: large for the board, then small for a pupil's pocket.
#import "market.typ": *

// A bubble's tail points left for the pupil who asks, and right for the partner.
#let looks = (
  opener: (sign: "thinking-face", color: hue(0), asking: false),
  request: (sign: "red-heart", color: hue(2), asking: true),
  give: (sign: "thumbs-up", color: hue(3), asking: false),
  keep: (sign: "raised-hand", color: hue(1), asking: false),
  lack: (sign: "magnifying-glass-tilted-left", color: hue(4), asking: false),
  hand-over: (sign: "wrapped-gift", color: hue(5), asking: false),
  thanks: (sign: "sparkles", color: hue(6), asking: true),
)
#let phrases = kit.phrases.map(phrase => phrase + looks.at(phrase.line))
#let count = phrases.len()

#let bubble(phrase, width, height, size) = block(width: width, height: height, {
  let (fill, pen) = (tint(phrase.color, by: 92%), height * 0.018 + 0.15mm)
  let stroke = (paint: phrase.color, thickness: pen, join: "round", cap: "round")
  let (body, tail) = (height * 0.86, height * 0.14)
  let (x, way) = if phrase.asking { (height * 0.4, 1) } else { (width - height * 0.4, -1) }
  let shape = (width: width, height: body, radius: body * 0.28, inset: (x: body * 0.17))
  place(top + left, block(..shape, fill: fill, stroke: stroke, {
    align(horizon, grid(
      columns: (auto, 1fr),
      column-gutter: body * 0.1,
      align: center + horizon,
      picture(phrase.sign, body * 0.62),
      fit(phrase.say, width - body * 1.08, body * 0.84, size, weight: "bold", lang: "en"),
    ))
  }))
  let corners = ((x, body), (x - way * tail * 0.4, height), (x + way * tail * 1.5, body))
  place(top + left, polygon(fill: fill, (x, body - pen), ..corners, (x + way * tail * 1.5, body - pen)))
  place(top + left, curve(stroke: stroke, curve.move(corners.first()), ..corners.slice(1).map(curve.line)))
})

#let row-height = 246mm / count
#let board = phrases.map(phrase => bubble(phrase, page-width - 8mm, calc.min(row-height - 5mm, 40mm), 46pt))
#cutting-sheet(t("kit.trading.phrases.board"), board, (page-width, row-height), 1, count)

#let pocket = stack(spacing: 1.2mm, ..phrases.map(phrase => move(
  dx: if phrase.asking { -2mm } else { 2mm },
  bubble(phrase, 51mm, calc.min(80.4mm / count - 1.2mm, 13mm), 12.5pt),
)))
#cutting-sheet(to-copy(t("kit.trading.phrases.pocket"), 8), (pocket,) * 8, playing-card, 4, 2)
