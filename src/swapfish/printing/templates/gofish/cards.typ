// Number cards. The corners can be read in a fan, either way up.
#import "pond.typ": *

// The face is drawn in hundredths of its width, so that it is the same at both sizes.
#let (width, height) = card.map(side => side - card.first() * 0.095)
#let unit = width / 100

#let face(value) = {
  let color = hue(value)
  let corner = numeral(value, unit * if mini { 15.5 } else { 13.6 })
  let (drop, size) = ((19.3, 48.3), (22.8, 42.1), (22.8, 35.9)).at(str(value).len() - 1).map(each => each * unit)
  let frame = color + calc.max(0.3mm, unit * if in-color { 1.23 } else { 0.7 })
  block(width: width, height: height, radius: 6.5 * unit, stroke: frame, clip: true, {
    place(bottom + left, shallows(width, 10.5 * unit, color))
    place(top + left, dx: 5.3 * unit, dy: 6.1 * unit, corner)
    place(bottom + right, dx: -5.3 * unit, dy: -14 * unit, rotate(180deg, corner))
    place(top + center, dy: drop, numeral(value, size))
    let frames = ten-frames(value, 75.4 * unit, unit * if mini { 47 } else { 50.9 }, color)
    place(top + center, dy: unit * if mini { 62.5 } else { 64.9 }, block(height: 50.9 * unit, align(horizon, frames)))
  })
}

#let faces = kit.deck.dedup().map(value => (str(value), face(value))).to-dict()

// With a letter, decks that get mixed can be sorted again.
#let lettered(face, deck) = if kit.decks == 1 { face } else {
  let mark = text(size: 12 * unit, weight: "bold", fill: white, numbering("A", deck + 1))
  let letter = block(width: 19 * unit, height: 16 * unit, radius: 4 * unit, fill: hue(deck), align(center + horizon, mark))
  block(face + place(top + right, dx: -4 * unit, dy: 4 * unit, letter))
}

#card-sheets(
  t("kit.goFish.cards", target: kit.target),
  range(kit.decks).map(deck => kit.deck.map(value => lettered(faces.at(str(value)), deck))).flatten(),
  ("tropical-fish", water),
)
