// The colors and small parts that all sheets share. The colors are those of the screen.
#import "messages.typ": *

#let in-color = kit.ink == "color"

#let ink = if in-color { rgb("#173a4a") } else { black }
#let soft-ink = if in-color { rgb("#47616d") } else { luma(70) }
#let faint = luma(185)
#let hues = ("#c2287c", "#d1342f", "#1769c4", "#1b8445", "#c25400", "#7a44c4", "#0b7d86").map(rgb)
#let hue(number) = if in-color { hues.at(calc.rem(number, hues.len())) } else { black }
#let water = if in-color { rgb("#0f6f92") } else { black }
#let sun = if in-color { rgb("#ffd23f") } else { white }
#let sun-pale = if in-color { rgb("#fff3c4") } else { white }
#let sun-deep = if in-color { rgb("#e3a200") } else { black }
#let tint(color, by: 90%) = if in-color { color.lighten(by) } else { white }

#let mini = kit.cards == "mini"

#let style(title, body) = {
  set document(title: title, author: "Swapfish")
  set page(paper: if kit.paper == "a4" { "a4" } else { "us-letter" }, margin: 0mm)
  // A beginning reader should see the f and the i of "fish" apart.
  set text(font: ("Andika", "Noto Sans JP"), fill: ink, size: 11pt, ligatures: false, overhang: false)
  set text(top-edge: 0.85em, bottom-edge: -0.2em, lang: tongue(kit.language))
  // The Japanese font has no bold, so its emphasis is a line.
  show strong: it => if text.lang == "ja" { underline(offset: 0.2em, stroke: 0.05em + water, evade: false, it) } else { it }
  set par(leading: 0.22em, spacing: 0mm)
  set block(spacing: 0mm)
  body
}

// Japanese fills its lines to the top and bottom.
#let line-gap(language) = if language == "ja" { 0.42em } else { 0.22em }

// Text that stays on one line. Versions of Typst agree on a box's baseline only if the text has no depth.
#let unbroken(body) = box(text(bottom-edge: "baseline", body))

// Children's Japanese has spaces between its words, and should break only there.
#let whole-words(body) = {
  show regex("[0-9「（]*[\\p{Hiragana}\\p{Katakana}][\\p{Hiragana}\\p{Katakana}ー、。「」（）！？0-9]*"): unbroken
  body
}

#let picture(name, width, height: auto) = image(
  "/pictures/" + name,
  width: width,
  height: if height == auto { width } else { height },
  fit: "contain",
)

// The first letter decides, as on the screen. Otherwise a closing "!" would stand at the start of a Hebrew hint.
#let right-to-left = regex("^\\P{L}*[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}\\p{Nko}]")
#let direction(string) = if right-to-left in string { rtl } else { ltr }

// A teacher's word among other text.
#let inline(string) = if direction(string) == rtl { unbroken(text(dir: rtl, string)) } else { string }

#let unbreakable = regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]+")

// A string, as large as `size` if there is room. It shrinks first, then wraps, and only as a last resort splits a word.
#let fit(string, width, height, size, side: center, ..look) = context {
  let at(size, string) = text(size: size, dir: direction(string), ..look, string)
  let filling(string) = size * calc.min(1, width * 0.99 / calc.max(measure(at(size, string)).width, 1pt).to-absolute())
  let (best, shown) = (filling(string), string)
  // Japanese has no spaces to wrap at, so it shrinks further before it breaks.
  if best < calc.max(calc.min(size, 7pt), size * if " " in string { 0.7 } else { 0.4 }) {
    best = calc.min(size * 0.8, ..string.matches(unbreakable).map(run => filling(run.text)))
    if best < calc.min(7pt, size * 0.3) {
      best = size * 0.5
      let split(run) = run.text.clusters().join(if measure(at(best, run.text)).width > width { sym.zws })
      shown = string.replace(unbreakable, split)
    }
    while measure(at(best, shown), width: width).height > height { best *= 0.92 }
    if best < filling(string) { (best, shown) = (filling(string), string) }
  }
  block(width: width, height: height, align(side + horizon, at(best, shown)))
}

// A row of things, scaled down if it is too wide.
#let shrunk(width, body) = context {
  scale(calc.min(1, width / measure(body).width) * 100%, reflow: true, box(width: measure(body).width, body))
}

// Text at the largest size, up to `size`, at which it all fits.
#let filling-page(width, height, size, body) = context {
  let best = size
  while best > 4pt and measure(text(size: best, body), width: width).height > height { best *= 0.97 }
  block(width: width, height: height, text(size: best, body))
}

// Not a grid: one inside another measures its cells again at every level, which can double a kit's memory.
#let row(gap, ..items) = block(align(horizon, stack(dir: ltr, spacing: gap, ..items)))

#let blank(width) = box(width: width, height: 0.7em, stroke: (bottom: 0.06em + soft-ink))

#let panel(body, color: sun-deep, fill: sun-pale, ..more) = block(
  width: 100%,
  inset: 4mm,
  radius: 4mm,
  fill: fill,
  stroke: 0.3mm + color,
  ..more,
  body,
)

// The segments of a line of waves, from the left.
#let crests(count, step, depth, y: 0mm) = range(count).map(at => curve.cubic(
  ((at + 0.15) * step, y + depth),
  ((at + 0.85) * step, y + depth),
  ((at + 1) * step, y),
))

#let waves(width, count, color, depth: 2.4mm, thickness: 0.4mm) = curve(
  stroke: (paint: color, thickness: thickness, join: "round", cap: "round"),
  ..crests(count, width / count, depth),
)
