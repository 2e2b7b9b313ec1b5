// A sheet of pupils' slips, and sheets for the teams.
#import "market.typ": *

#let rounds = range(1, kit.rounds + 1)

#let times(factor) = text(weight: "bold")[×#factor]

#let (slip-width, slip-height) = (page-width / 2, 28mm + 10.8mm * kit.rounds)
#let slip = block(width: slip-width - 7mm, {
  set align(left)
  set text(size: 9pt)
  let title = text(size: 12pt, weight: "bold", t("kit.trading.scores.mine"))
  let team = if kit.teams > 0 [#t("kit.trading.scores.team") #blank(12mm)]
  grid(columns: (8mm, 1fr, auto), align: horizon, picture("basket", 6.5mm), title, team)
  v(2.5mm)
  [#t("kit.name") #box(width: 1fr, height: 0.7em, stroke: (bottom: 0.06em + soft-ink))]
  v(2mm)
  let space(width, fill) = rect(width: width, height: 9mm, radius: 1.5mm, fill: fill, stroke: 0.25mm + soft-ink)
  let label(key) = text(size: 6.5pt, fill: soft-ink, t(key))
  let points = row(0.2mm, ..((coin(none, calc.min(8.5mm, 41mm / kit.hand - 1.9mm)),) * kit.hand).intersperse[+])
  grid(
    columns: (7mm, 1fr, 3mm, 10mm, 3mm, 8mm, 3mm, 12mm),
    row-gutter: 1.4mm,
    align: center + horizon,
    label("kit.trading.scores.round"), label("kit.trading.scores.points"), [], label("kit.trading.scores.sum"), [],
    label("kit.trading.scores.bonus"), [], label("kit.trading.scores.score"),
    ..rounds
      .map(round => (text(weight: "bold")[#round], points, [=], space(10mm, none), [×], space(8mm, none), [=], space(12mm, sun-pale)))
      .flatten(),
  )
  v(1.8mm)
  let bonuses = kit.bonuses.map(each => [#t("kit.trading.alike", alike: each.alike) #times(each.factor)])
  let all = (..bonuses, [#t("kit.trading.scores.otherwise") #times(1)]).join[ · ]
  align(right, shrunk(slip-width - 7mm, text(size: 8pt, fill: soft-ink, all)))
})

#let down = calc.max(1, calc.floor(247mm / slip-height))
#cutting-sheet(to-copy(t("kit.trading.scores.slips"), 2 * down), (slip,) * 2 * down, (slip-width, slip-height), 2, down)

#let team(number, rounds, height) = {
  let room = height - 22mm
  // One line more than the largest team needs, for a late pupil.
  let members = calc.min(calc.ceil(kit.pupils / kit.teams) + 1, calc.floor(room / 4.5mm))
  let heading(round) = if rounds.len() > 4 [#round] else { t("kit.trading.scores.roundNumber", number: round) }
  let line(name) = (text(weight: "bold", name), ..([],) * rounds.len())
  block(radius: 2.5mm, clip: true, stroke: 0.5mm + hue(number), table(
    columns: (1fr,) + (calc.min(14mm, 62mm / rounds.len()),) * rounds.len(),
    rows: (8mm,) + (calc.min(9mm, room / members),) * members + (7mm, 7mm),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (x: if x == 0 { 2mm } else { 0mm }, y: 0mm),
    stroke: 0.15mm + faint,
    fill: (_, y) => if y == 0 or y > members { tint(hue(number)) },
    text(size: 13pt, weight: "bold", fill: hue(number))[#t("kit.trading.scores.team") #numbering("A", number)],
    ..rounds.map(round => text(size: 7.5pt, heading(round))),
    ..([],) * (members * (rounds.len() + 1)),
    ..line(t("kit.trading.scores.total")),
    ..line(t("kit.trading.scores.average")),
  ))
}

#let team-sheet(teams, rounds) = {
  let height = 223mm / calc.ceil(calc.min(kit.teams, kit.teams_a_sheet) / 2) - 5mm
  reading-sheet(t("kit.trading.scores.teams"), {
    set align(center)
    set par(leading: line-gap(kit.language))
    bunting(page-width)
    block(height: 26mm, align(horizon, {
      text(size: 24pt, weight: "bold", t("kit.trading.scores.teams"))
      linebreak()
      whole-words(text(size: 10pt, t("kit.trading.scores.teamsRule")))
    }))
    grid(columns: (1fr, 1fr), gutter: 5mm, ..teams.map(number => team(number, rounds, height)))
  })
}

#for batch in rounds.chunks(kit.rounds_a_sheet) {
  for teams in range(1, kit.teams + 1).chunks(kit.teams_a_sheet) { team-sheet(teams, batch) }
}
