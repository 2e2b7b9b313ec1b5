// Number cards. The corners can be read in a fan, either way up.
#import "pond.typ": *

#let (width, height) = playing-card.map(side => side - 6mm)

#let face(value) = {
  let color = hue(value)
  let corner = numeral(value, 22pt)
  let (drop, size) = ((11mm, 78pt), (13mm, 68pt), (13mm, 58pt)).at(str(value).len() - 1)
  let frame = color + if in-color { 0.7mm } else { 0.4mm }
  block(width: width, height: height, radius: 3.7mm, stroke: frame, clip: true, {
    place(bottom + left, shallows(width, 6mm, color))
    place(top + left, dx: 3mm, dy: 3.5mm, corner)
    place(bottom + right, dx: -3mm, dy: -8mm, rotate(180deg, corner))
    place(top + center, dy: drop, numeral(value, size))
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
