// A sheet of four pupils' slips, and a sheet for six teams.
#import "market.typ": *

#let rounds = (1, 2, 3)
#let members = 8

#let slip = block(width: page-width - 12mm, {
  set align(left)
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 2mm,
    align: horizon,
    picture("basket", 9mm),
    text(size: 17pt, weight: "bold")[My score],
    [Name #blank(55mm) #h(2mm) Team #blank(18mm)],
  )
  let space(width, fill) = rect(width: width, height: 10.5mm, radius: 2mm, fill: fill, stroke: 0.3mm + soft-ink)
  let label(words) = text(size: 9pt, fill: soft-ink, words)
  let points = row(if kit.hand > 4 { 1mm } else { 4mm }, ..((coin(none, 10.5mm),) * kit.hand).intersperse[+])
  v(1mm)
  grid(
    columns: (1fr, auto, 7mm, auto, 7mm, auto, 7mm, auto),
    row-gutter: 1.4mm,
    align: center + horizon,
    ..([Round], [Points of my cards], [], [Sum], [], [Bonus], [], [Score]).map(label),
    ..rounds
      .map(round => ([*#round*], points, [=], space(17mm, none), [×], space(14mm, none), [=], space(22mm, sun-pale)))
      .flatten(),
  )
  v(1.8mm)
  let bonuses = kit.bonuses.map(each => [#each.alike of a kind *×#each.factor*])
  align(right, shrunk(170mm, label((..bonuses, [otherwise *×1*]).join[ · ])))
})

#cutting-sheet(
  [Score slips · #counted(calc.ceil(students / 4), "sheet") like this for #students pupils],
  (slip,) * 4,
  (page-width, 61.5mm),
  1,
  4,
)

#let team(number) = block(radius: 2.5mm, clip: true, stroke: 0.5mm + hue(number), table(
  columns: (1fr,) + (14mm,) * rounds.len(),
  rows: (8mm,) + (6.1mm,) * members + (7mm, 7mm),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: (x: 2mm, y: 0mm),
  stroke: 0.15mm + faint,
  fill: (_, y) => if y == 0 or y > members { tint(hue(number)) },
  text(size: 13pt, weight: "bold", fill: hue(number))[Team #blank(26mm)],
  ..rounds.map(round => text(size: 7.5pt)[Round~#round]),
  ..([],) * (members * 4),
  [*Total*], [], [], [],
  [*Average*], [], [], [],
))

#reading-sheet([Team scores], {
  set align(center)
  bunting(page-width)
  block(height: 22mm, align(horizon, {
    text(size: 24pt, weight: "bold")[Team scores]
    linebreak()
    [Write each name and score. Average = total ÷ pupils. The highest average wins.]
  }))
  grid(columns: (1fr, 1fr), gutter: 5mm, ..range(1, 7).map(team))
})
