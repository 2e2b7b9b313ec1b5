// The parts that the Trading Game's sheets share.
#import "../sheets.typ": *

#let to-copy(name, each) = t("kit.toCopy", name: name, count: calc.ceil(kit.pupils / each), pupils: kit.pupils)

#let awning(width, height, color, stripes: 7) = {
  let step = width / stripes
  for at in range(stripes) {
    place(top + left, dx: at * step, rect(
      width: step,
      height: height,
      radius: (bottom: step / 2),
      fill: if not in-color { none } else if calc.even(at) { color } else { tint(color, by: 85%) },
      stroke: if not in-color { 0.2mm + black },
    ))
  }
}

#let bunting(width, flags: 21) = block(width: width, height: 7mm, {
  let step = width / flags
  for at in range(flags) {
    let color = (rgb("#f08a7a"), sun, rgb("#7cc4e8"), rgb("#8fd19e")).at(calc.rem(at, 4))
    let look = if in-color { (fill: color) } else { (stroke: 0.2mm + black) }
    place(top + left, dx: at * step, polygon(..look, (0.4mm, 0mm), (step - 0.4mm, 0mm), (step / 2, 7mm)))
  }
  place(top + left, line(length: width, stroke: 0.3mm + soft-ink))
})

// A value, or with `none` a place to write one.
#let coin(value, size) = circle(
  radius: size / 2,
  inset: 0mm,
  fill: if value in (none, 1) { white } else { sun },
  stroke: size * 0.05 + if value in (none, 1) { soft-ink } else { sun-deep },
  if value != none {
    place(center + horizon, text(size: size * calc.min(0.7, 1.2 / str(value).len()), weight: "bold", str(value)))
  },
)

// A word's card at any size. `art` is the share of its height above the word.
#let face(word, width, height, art: 0.73, stripes: 7, top-line: true, hinted: true) = {
  let color = hue(word.at)
  let unit = calc.min(width, height)
  let roof = if top-line { height * 0.075 } else { 0mm }
  let (room, band) = (width - unit * 0.12, height * (1 - art))
  let hint = if hinted { word.hint } else { "" }
  let thickness = calc.max(0.25mm, calc.min(unit, 100mm) * if in-color { 0.012 } else { 0.007 })
  block(width: width, height: height, radius: unit * 0.065, fill: white, stroke: thickness + color, clip: true, {
    if top-line { awning(width, roof, color, stripes: stripes) }
    let footing(body) = place(bottom + center, block(
      width: width,
      height: band,
      fill: tint(color),
      align(center + horizon, body),
    ))
    if word.picture != none {
      let space = height * art - roof
      // Line art comes with a margin of its own.
      let (across, down) = if in-color { (room, space * 0.88) } else { (width - unit * 0.04, space * 0.96) }
      place(top + center, dy: roof + (space - down) / 2, picture(word.picture, across, height: down))
      footing(if hint == "" { fit(word.word, room, band * 0.9, band * 0.6, weight: "bold") } else {
        fit(word.word, room, band * 0.58, band * 0.5, weight: "bold")
        fit(hint, room, band * 0.36, calc.max(band * 0.21, calc.min(9pt, band * 0.28)), fill: soft-ink)
      })
    } else {
      // With no awning, the corner is kept clear for a coin.
      let roof = if top-line { roof } else { unit * 0.26 }
      let space = (if hint == "" { height } else { height * art }) - roof
      let size = calc.min(width * 0.34, space * 0.5)
      let large = fit(word.word, room, space * 0.88, size, weight: "bold", fill: color)
      place(top + center, dy: roof + space * 0.06, large)
      if hint != "" { footing(fit(hint, room, band * 0.85, calc.max(band * 0.3, 9pt), fill: soft-ink)) }
    }
  })
}
