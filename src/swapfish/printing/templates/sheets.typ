// Pages: a sheet to read, a sheet to cut up, and the backs.
#import "look.typ": *

// These fit both papers, so a card is the same size on each.
#let (long, short) = (252mm, 176mm)
#let playing-card = (63mm, 88mm)
#let (page-width, page-height) = (184mm, 252mm)
#let bleed = 5mm

#let card = (kit.grid.width * 1mm, kit.grid.height * 1mm)

#let credit = if in-color { t("kit.credit.color") } else { t("kit.credit.line") }
#let numbered(name, at, total) = t("kit.numbered", name: name, number: at + 1, total: total)

#let footer(note, width) = place(bottom + center, dy: -7.5mm, block(width: width, {
  set text(size: 7pt, fill: soft-ink)
  grid(columns: (1fr, auto), align: (left, right), note, [Swapfish · #credit])
}))

// With backs, every sheet has a second side, so the whole kit is one two-sided job.
#let sheet(note, body, wide: false, back: none) = {
  page(flipped: wide, {
    place(center + horizon, body)
    footer(note, if wide { long } else { page-width })
  })
  if kit.backs { page(flipped: wide, place(center + horizon, back)) }
}

#let reading-sheet(note, body) = sheet(note, block(width: page-width, height: page-height, align(top + left, body)))

#let cut-marks(size, columns, rows) = {
  let (width, height) = (size.at(0) * columns, size.at(1) * rows)
  let (gap, mark) = (1mm, 3mm)
  set line(stroke: 0.2mm + black)
  for x in range(columns + 1).map(at => at * size.at(0)) {
    for y in (-gap - mark, height + gap) { place(line(start: (x, y), end: (x, y + mark))) }
  }
  for y in range(rows + 1).map(at => at * size.at(1)) {
    for x in (-gap - mark, width + gap) { place(line(start: (x, y), end: (x + mark, y))) }
  }
}

// No border and no cut line: the waves run on past every edge, so a back that drifts still looks whole.
#let backs(size, columns, rows, emblem, color) = {
  let (width, height) = size
  // Whole waves to a card, in an even number of lines, so that every back is the same.
  let (crests, lines) = (calc.round(width / 9mm), 2 * calc.round(height / 15mm)).map(int)
  let (step, rise) = (width / crests, height / lines)
  let (across, down) = (width * columns, height * rows)
  block(width: across + 2 * bleed, height: down + 2 * bleed, clip: true, fill: tint(color, by: 80%), {
    let paint = if in-color { color.lighten(40%) } else { luma(150) }
    for at in range(-1, rows * lines + 2) {
      let shift = if calc.even(at) { step } else { step * 1.5 }
      let wave = waves(step * (columns * crests + 4), columns * crests + 4, paint, depth: rise * 0.5, thickness: 0.3mm)
      place(top + left, dx: bleed - step - shift, dy: bleed + at * rise, wave)
    }
    let badge = circle(radius: width * 0.27, fill: white, stroke: 0.5mm + color, inset: 0mm, {
      place(center + horizon, picture(emblem, width * 0.36))
    })
    let all = grid(columns: (width,) * columns, rows: height, align: center + horizon, ..(badge,) * (columns * rows))
    place(top + left, dx: bleed, dy: bleed, all)
  })
}

// One sheet of pieces. `back` is an emblem and a color, and `tabs` names each row in the margin.
#let cutting-sheet(note, pieces, size, columns, rows, back: none, tabs: ()) = {
  let (width, height) = size
  let front = block(width: width * columns, height: height * rows, {
    set align(top + left)
    cut-marks(size, columns, rows)
    for (at, piece) in pieces.enumerate() {
      let outlined = block(width: width, height: height, stroke: 0.1mm + faint, align(center + horizon, piece))
      place(dx: calc.rem(at, columns) * width, dy: calc.quo(at, columns) * height, outlined)
    }
    for (at, tab) in tabs.enumerate() {
      let label = block(width: height, height: 4.5mm, align(center + horizon, text(size: 10pt, weight: "bold", tab)))
      place(dx: -5.5mm, dy: at * height, rotate(-90deg, reflow: true, label))
    }
  })
  let behind = if kit.backs and back != none { backs(size, columns, rows, ..back) }
  sheet(note, front, wide: width * columns > page-width, back: behind)
}

// As many sheets as the cards need. `tab` names a row by its number.
#let card-sheets(name, faces, back, tab: none) = {
  let (columns, rows) = (kit.grid.columns, kit.grid.rows)
  let batches = faces.chunks(columns * rows)
  for (at, batch) in batches.enumerate() {
    let strips = range(if tab == none { 0 } else { calc.ceil(batch.len() / columns) })
    let tabs = strips.map(strip => tab(at * rows + strip + 1))
    cutting-sheet(numbered(name, at, batches.len()), batch, card, columns, rows, back: back, tabs: tabs)
  }
}
