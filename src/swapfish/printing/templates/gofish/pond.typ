// The parts that Go Fish's sheets share.
#import "../sheets.typ": *

#let numeral(value, size) = text(size: size, weight: "bold", fill: hue(value), {
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  // Upside down, each of these reads as another card.
  let turns = value in (6, 9, 66, 68, 86, 89, 98, 99)
  box(outset: (bottom: size * 0.12), stroke: if turns { (bottom: size * 0.06 + hue(value)) }, str(value))
})

#let ten-frame(dots, cell, color) = grid(
  columns: (cell,) * 5,
  rows: (cell,) * 2,
  align: center + horizon,
  stroke: calc.min(0.3mm, cell * 0.05) + soft-ink,
  fill: white,
  ..range(10).map(at => if at < dots { circle(radius: cell * 0.34, fill: color) } else { [] }),
)

// The frames for a value, as large as the space allows.
#let ten-frames(value, width, height, color) = {
  let frames = calc.max(1, calc.ceil(value / 10))
  let columns = if frames > 3 { 2 } else { 1 }
  let rows = calc.ceil(frames / columns)
  let cell = calc.min(width / (columns * 5.3 - 0.3), height / (rows * 2.3 - 0.3))
  grid(columns: columns, gutter: cell * 0.3, ..range(frames).map(at => ten-frame(value - at * 10, cell, color)))
}

#let shallows(width, height, color, count: 6) = if in-color {
  let outline = (curve.line((width, height)), curve.line((0mm, height)), curve.close(mode: "straight"))
  curve(fill: color.lighten(15%), ..crests(count, width / count, height * 0.35), ..outline)
} else { block(height: height, align(top, waves(width, count, black, depth: height * 0.35, thickness: 0.25mm))) }

#let small-card(value) = block(width: 15mm, height: 21mm, radius: 2mm, fill: white, stroke: hue(value), clip: true, {
  place(center + horizon, dy: -2mm, numeral(value, if value < 10 { 28pt } else if value < 100 { 24pt } else { 18pt }))
  place(bottom + left, shallows(15mm, 4mm, hue(value), count: 4))
})

#let banner(title, aside) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 4mm,
    align: horizon,
    picture("tropical-fish", 20mm),
    layout(room => shrunk(room.width, text(size: 30pt, weight: "bold", title))),
    aside,
  )
  v(1mm)
  block(height: 4mm, waves(page-width, 23, water, thickness: 0.6mm))
}
