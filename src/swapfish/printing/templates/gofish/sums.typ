// A sheet for writing down each set that is laid.
#import "pond.typ": *

#let lines = 10
#let adding = kit.sums == "add"
// What is crossed out takes room too: 14 + 13 − 12 would not fit in two frames.
#let drawn = if adding { kit.target <= 20 } else { kit.sums == "plus-minus" and kit.target <= 10 }
#let sign = circle(radius: 4.5mm, stroke: 0.35mm + soft-ink)
#let space = rect(width: 24mm, height: 16mm, radius: 2.5mm, stroke: 0.35mm + soft-ink)

#let sum = {
  set text(size: 24pt, weight: "bold")
  let terms = if kit.max_set == 2 { (space, if adding [+] else { sign }, space) } else {
    (box(width: if drawn { 76mm } else { 135mm }, height: 13mm, stroke: (bottom: 0.35mm + soft-ink)),)
  }
  row(3mm, ..terms, [\= #kit.target])
}

#let frames = if kit.target <= 10 and adding { ten-frame(0, 8mm, none) } else if drawn {
  row(2mm, ..(ten-frame(0, 6mm, none),) * 2)
}

#let made = text(size: 18pt, weight: "bold", t("kit.goFish.sums.made", blank: blank(18mm)))

#reading-sheet(t("kit.goFish.sums.sheet"), {
  set text(size: 13pt)
  banner(t("kit.goFish.sums.title", target: kit.target), [#t("kit.name") #blank(48mm)])
  v(3mm)
  t(if drawn or adding { "kit.goFish.sums.write" } else { "kit.goFish.sums.writeSigns" })
  if drawn [ #t(if adding { "kit.goFish.sums.color" } else { "kit.goFish.sums.crossOut" })]
  v(3mm)
  grid(
    columns: (10mm, 1fr, auto),
    rows: (20mm,) * lines,
    align: horizon,
    ..range(1, lines + 1).map(at => (text(weight: "bold", fill: hue(at))[#at], sum, frames)).flatten(),
  )
  v(1fr)
  align(right, row(3mm, picture("glowing-star", 11mm), made))
})
