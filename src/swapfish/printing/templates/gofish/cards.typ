// Number cards. The corners can be read in a fan, either way up.
#import "pond.typ": *

#let (width, height) = playing-card.map(side => side - 6mm)

#let face(value) = {
  let color = hue(value)
  let corner = numeral(value, 22pt)
  block(width: width, height: height, radius: 3.7mm, stroke: (if in-color { 0.7mm } else { 0.4mm }) + color, clip: true, {
    place(bottom + left, shallows(width, 6mm, color))
    place(top + left, dx: 3mm, dy: 3.5mm, corner)
    place(bottom + right, dx: -3mm, dy: -8mm, rotate(180deg, corner))
    place(top + center, dy: if value < 10 { 11mm } else { 13mm }, numeral(value, if value < 10 { 78pt } else if value < 100 { 68pt } else { 58pt }))
    place(top + center, dy: 37mm, block(height: 29mm, align(horizon, ten-frames(value, 43mm, 29mm, color))))
  })
}

#let batches = kit.cards.chunks(8)
#for (at, batch) in batches.enumerate() {
  cutting-sheet(
    [Cards for making #kit.target · #(at + 1) of #batches.len()],
    batch.map(face),
    playing-card,
    4,
    2,
    back: ("tropical-fish", water),
  )
}
