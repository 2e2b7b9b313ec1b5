// The lesson on one page, in English and another language side by side. With the cards, it is enough to teach from.
#import "market.typ": *

#let other = kit.plan_language
#let hand = kit.hand

// A wording is a function, which is given `t` for one language.
#let saying(key, ..values) = say => say(key, ..values)
#let english(wording) = text(lang: "en", wording(t.with(language: "en")))
#let translated(wording) = text(lang: tongue(other), size: 0.93em, wording(t.with(language: other)))
#let paragraphs(wording) = (english(wording), par(leading: line-gap(other), translated(wording)))
#let both(wording) = grid(columns: (1fr, 1fr), column-gutter: 5mm, ..paragraphs(wording))
#let label(key) = [#english(saying(key)) / #translated(saying(key))]

#let discard = say => strong[#say("kit.plan.discard") #kit.discarded.map(inline).join[, ].]

#let prepare = say => if kit.dealt { say("kit.plan.cutStrips", mark: t("kit.trading.cards.leftover")) } else {
  let take-out = if kit.in_play.words < kit.words.len() { "kit.plan.takeOut" } else { "kit.plan.useAll" }
  (
    ..if kit.discarded != () { (discard(say),) },
    ..if "cards" in kit.parts { (say(if kit.only_new { "kit.plan.cutNew" } else { "kit.plan.cut" }),) },
    say(take-out, cards: kit.in_play.cards, spare: kit.in_play.spare),
    say("kit.plan.otherClass"),
  ).join(context if text.lang != "ja" [ ])
}

#let named(places) = places.map(at => inline(kit.words.at(at).word)).join[, ]

#let lines(..cells) = table(
  columns: (auto, 1fr),
  inset: (x: 2mm, y: 0.32em),
  align: (center + horizon, left + horizon),
  stroke: (_, y) => if y > 0 { (top: 0.15mm + faint) },
  fill: white,
  ..cells,
)

#let taken-out() = lines(
  text(fill: soft-ink, label("kit.plan.pupils")),
  text(fill: soft-ink, label("kit.plan.takenOut")),
  ..kit
    .taken_out
    .map(each => {
      let sizes = (each.fewest, each.most).dedup().map(str).join("–")
      let kept = range(kit.words.len()).filter(at => at not in each.words)
      let words = if each.words == () { label("kit.plan.nothing") } else if each.words.len() <= kept.len() {
        named(each.words)
      } else [#label("kit.plan.allBut"): #named(kept)]
      let ours = each.fewest <= kit.pupils and kit.pupils <= each.most
      (sizes, words).map(text.with(weight: if ours { "bold" } else { "regular" }))
    })
    .flatten(),
)

#let values() = {
  let dear = kit.words.map(word => word.value).filter(value => value > 1).sorted().dedup().rev()
  let worth(value) = named(kit.words.filter(word => word.value == value).map(word => word.at))
  lines(
    text(fill: soft-ink, label("kit.plan.values")),
    [],
    ..dear.map(value => ([#value], worth(value)).map(text.with(weight: "bold"))).flatten(),
    text(weight: "bold")[1],
    label(if dear == () { "kit.plan.everyWord" } else { "kit.plan.otherWords" }),
  )
}

#let deal = if kit.dealt { "kit.plan.stripsStep" } else if kit.in_play.spare > 0 { "kit.plan.shuffleStep" } else {
  "kit.plan.noLeftoversStep"
}

#let score = say => {
  let bonuses = kit.bonuses.map(each => unbroken(say("kit.plan.bonus", ..each))).join(say("kit.comma"))
  say("kit.plan.scoreStep", bonuses: bonuses)
  linebreak()
  if kit.teams == 0 { say("kit.plan.pupilWins") } else { say("kit.plan.teamWins", count: kit.teams) }
}

#let act-out = say => say(
  if kit.lines.opener == "" { "kit.plan.phrasesStep" } else { "kit.plan.openedPhrasesStep" },
  ..kit.lines,
)

#let step(at, minutes, name, wording, times: 1) = (
  align(center, text(fill: hue(at))[
    #text(size: 1.55em, weight: "bold")[#minutes] \
    #text(size: 0.72em)[#t("kit.plan.minutes") #if times > 1 [×#times]]
  ]),
  [#text(weight: "bold", english(saying(name))) \ #translated(saying(name))],
  ..paragraphs(wording),
)

#let steps = {
  let (minutes, rounds) = (kit.minutes, saying("kit.plan.rounds", count: kit.rounds))
  let each-round = step.with(times: kit.rounds)
  table(
    columns: (12mm, auto, 1fr, 1fr),
    inset: (x: 1.5mm, y: 0.4em),
    align: horizon,
    stroke: (_, y) => if y > 0 { (top: if y in (2, 6) { 0.4mm + water } else { 0.2mm + faint }) },
    fill: (_, y) => if 2 <= y and y < 6 { tint(water, by: 94%) },
    ..step(1, minutes.words, "kit.plan.words", saying("kit.plan.wordsStep", request: kit.words.first().request)),
    ..step(2, minutes.phrases, "kit.plan.phrases", act-out),
    [], [], ..(english(rounds), translated(rounds)).map(text.with(weight: "bold", fill: water)),
    ..each-round(3, minutes.deal, "kit.plan.deal", saying(deal, cards: kit.in_play.cards, hand: hand)),
    ..each-round(4, minutes.trade, "kit.plan.trade", saying("kit.plan.tradeStep")),
    ..each-round(5, minutes.score, "kit.plan.score", score),
    ..step(6, minutes.reflect, "kit.plan.reflect", saying("kit.plan.reflectStep")),
  )
}

#let gap = v(2mm) + v(1fr)

#reading-sheet(t("kit.plan.sheet"), {
  bunting(page-width)
  v(2mm)
  grid(
    columns: (1fr, auto),
    rows: 9mm,
    align: horizon,
    [
      #text(size: 22pt, weight: "bold", english(saying("kit.plan.title"))) #h(2mm)
      #text(size: 12pt, translated(saying("kit.plan.title")))
    ],
    fit(kit.title, 56mm, 9mm, 16pt, side: right, weight: "bold", fill: water),
  )
  v(2.5mm)
  filling-page(page-width, page-height - 21mm, 10.5pt, {
    let (words, cards) = kit.in_play
    let facts = saying("kit.plan.facts", minutes: kit.minutes.total, pupils: kit.pupils, words: words, cards: cards)
    text(fill: soft-ink, both(facts))
    gap
    both(saying("kit.plan.goal"))
    gap
    panel(inset: 3mm, {
      text(weight: "bold", size: 1.15em, fill: water, label("kit.plan.before"))
      v(1.5mm)
      both(prepare)
      v(2mm)
      if kit.dealt { values() } else { taken-out() }
    })
    gap
    steps
    if kit.in_play.spare >= hand {
      gap
      both(saying("kit.plan.late", hand: hand))
    }
    for warning in kit.warnings {
      gap
      t("kit.plan.note", note: warning)
    }
  })
})
