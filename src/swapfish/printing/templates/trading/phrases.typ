// What to say: large for the board, then small for a pupil's pocket.
#import "market.typ": *

#let phrases = (
  (say: [I want #blank(2.6em).], sign: "red-heart", color: hue(2)),
  (say: [OK.], sign: "thumbs-up", color: hue(3)),
  (say: [No, thanks.], sign: "raised-hand", color: hue(1)),
  (say: [I don’t have #blank(1.6em).], sign: "magnifying-glass-tilted-left", color: hue(4)),
  (say: [Here you are.], sign: "wrapped-gift", color: hue(5)),
  (say: [Thank you.], sign: "sparkles", color: hue(6)),
)

#let bubble(phrase, width, height, size, asking) = block(width: width, height: height, {
  let (fill, pen) = (tint(phrase.color, by: 92%), height * 0.018 + 0.15mm)
  let stroke = (paint: phrase.color, thickness: pen, join: "round", cap: "round")
  let (body, tail) = (height * 0.86, height * 0.14)
  let (x, way) = if asking { (height * 0.4, 1) } else { (width - height * 0.4, -1) }
  let shape = (width: width, height: body, radius: body * 0.28, inset: (x: body * 0.17))
  place(top + left, block(..shape, fill: fill, stroke: stroke, {
    align(horizon, grid(
      columns: (auto, 1fr),
      align: center + horizon,
      picture(phrase.sign, body * 0.62),
      text(size: size, weight: "bold", lang: "en", phrase.say),
    ))
  }))
  let corners = ((x, body), (x - way * tail * 0.4, height), (x + way * tail * 1.5, body))
  place(top + left, polygon(fill: fill, (x, body - pen), ..corners, (x + way * tail * 1.5, body - pen)))
  place(top + left, curve(stroke: stroke, curve.move(corners.first()), ..corners.slice(1).map(curve.line)))
})

#let board = phrases.enumerate().map(((number, phrase)) => bubble(phrase, page-width - 8mm, 36mm, 46pt, number in (0, 4)))
#cutting-sheet(t("kit.trading.phrases.board"), board, (page-width, 41mm), 1, 6)

#let pocket = stack(spacing: 1.2mm, ..phrases
  .enumerate()
  .map(((number, phrase)) => {
    let asking = number in (0, 4)
    move(dx: if asking { -2mm } else { 2mm }, bubble(phrase, 51mm, 12.2mm, 12.5pt, asking))
  }))
#cutting-sheet(to-copy(t("kit.trading.phrases.pocket"), 8), (pocket,) * 8, playing-card, 4, 2)
