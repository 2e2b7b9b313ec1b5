// The lesson on one page, in English and Japanese side by side.
#import "market.typ": *

#let spare = kit.leftover.len()
#let hand = kit.hand
#let japanese(body) = text(lang: "ja", size: 0.92em, par(leading: 0.42em, body))

#let prepare = if kit.dealt {
  (
    [Cut the sheets into strips: each is one pupil’s hand. Keep back any strips marked LEFTOVERS. Pupils can cut their
      own strips into cards. Put up the poster with the printed values.],
    [カードを横一列ずつ切ります。一列が一人分の手札です。「LEFTOVERS」の列は配りません。点数入りのポスターを掲示します。],
  )
} else {
  (
    [Cut out the cards. *Before you shuffle, set aside the leftovers below*, so that the values printed on the poster
      are right. Shuffle the other #(students * hand) cards.],
    [カードを切り離します。ポスターの点数と合うように、*混ぜる前に下の「余り札」を抜きます*。残りの#(students * hand)枚をよく混ぜます。],
  )
}

#let deal = if kit.dealt {
  ([Give each pupil a strip of #hand cards. Hands are secret.], [一人に一列（#hand;枚）ずつ配ります。手札は見せません。])
} else {
  (
    [Deal #hand cards each, in secret. A pupil with three alike exchanges one with another pupil, not with the
      leftovers.],
    [一人に#hand;枚ずつ配ります。手札は見せません。同じカードが3枚ある児童は、他の児童と1枚交換します。],
  )
}

#let bonuses(line, joint) = kit.bonuses.map(each => line(each.alike, each.factor)).join(joint)

#let steps = (
  (
    8, [Words], [単語],
    [Drill the flashcards, then say each in a sentence: “I want …”],
    [フラッシュカードで単語を練習し、「I want …」の文でも言います。],
  ),
  (
    7, [Phrases], [表現],
    [Act out a trade. Answer “I want …” with “OK”, “No, thanks” or “I don’t have …”. Then the partner asks.],
    [交換の手本を見せます。「I want …」には「OK」「No, thanks」「I don’t have …」で答え、次に相手がたずねます。],
  ),
  (
    5, [Deal], [配る],
    [#deal.at(0) Announce the values and the closing time.],
    [#deal.at(1)点数と終了時刻を伝えます。],
  ),
  (
    15, [Trade], [交換],
    [Pupils walk around and trade in English with anyone, as often as they like. Both must agree, and give as many
      cards as they get. Nothing moves after the bell.],
    [教室を歩き、英語で誰とでも何度でも交換します。二人が合意したら、同じ枚数ずつ渡します。終了の合図の後は交換できません。],
  ),
  (
    7, [Score], [得点],
    [Add the values, then multiply by the largest group only: #bonuses((n, by) => [#n~alike~×#by], [, ]). The team
      with the highest average wins.],
    [点数を合計し、一番多くそろった枚数で倍にします（#bonuses((n, by) => [#n;枚で#by;倍], [、])）。平均点が最も高いチームの勝ちです。],
  ),
  (
    3, [Reflect], [振り返り],
    [Ask: “What did you want? Which trade helped you both?”],
    [何が欲しかったか、二人とも得をした交換はどれかを振り返ります。],
  ),
)

#let both(english, translated) = grid(columns: (1fr, 1fr), column-gutter: 5mm, english, japanese(translated))
#let heading(english, translated) = text(weight: "bold", size: 1.15em, fill: water)[
  #english #h(1mm) #text(size: 0.8em, lang: "ja", translated)
]

#let leftovers = if spare == 0 { "None: every word is worth 1." } else {
  kit.words.filter(word => word.value > 1).map(word => word.word + "\u{a0}×" + str(word.value - 1)).join(",  ")
}

#let plan = {
  both(
    [*Goal:* pupils ask for what they want, and answer politely, in English.],
    [目標：欲しいものを英語で伝え、相手にていねいに答える。],
  )
  v(1fr)
  panel(inset: 3mm, {
    heading[Before class][準備]
    v(1.5mm)
    both(..prepare)
    v(2mm)
    grid(
      columns: (30mm, 1fr),
      align: horizon,
      [*Leftovers (#spare)* \ #text(lang: "ja", size: 0.9em)[余り札]],
      fit(leftovers, 146mm, 15mm, 14pt, side: left, weight: "bold"),
    )
  })
  v(1fr)
  table(
    columns: (10mm, 18mm, 1fr, 1fr),
    inset: (x: 1.5mm, y: 1.6mm),
    align: horizon,
    stroke: (_, y) => if y > 0 { (top: 0.2mm + faint) },
    ..steps
      .enumerate()
      .map(((at, (minutes, name, title, english, translated))) => (
        align(center, text(fill: hue(at + 1))[#text(size: 16pt, weight: "bold")[#minutes] \ #text(size: 7pt)[min]]),
        [*#name* \ #text(lang: "ja", size: 0.9em, title)],
        english,
        japanese(translated),
      ))
      .flatten(),
  )
  v(1fr)
  panel(inset: 3mm, color: water, fill: tint(water, by: 93%), {
    heading[Another round, or another class][もう一度・別のクラスで]
    v(1.5mm)
    both(
      [Take out whole words until about ten cards will be left. Shuffle and deal. Anyone with three alike exchanges one
        with the leftovers. Then fill in the blank poster: a word is worth 1, plus 1 for each copy left over. A late
        pupil takes leftovers; the values stay.],
      [約10枚余るように単語ごと抜き、混ぜて配ります。同じカードが3枚あれば余り札と1枚交換します。その後、空欄のポスターに点数（1点＋余った枚数）を書きます。遅れて来た児童には余り札を配り、点数は変えません。],
    )
  })
  if kit.warnings != () {
    v(1.5mm)
    fit("Note: " + kit.warnings.join(". Also, ") + ".", page-width, 9mm, 12pt, side: left)
  }
}

#reading-sheet([Lesson plan · seed #kit.seed · the Japanese is model-written], {
  set text(size: 10.3pt)
  bunting(page-width)
  v(2mm)
  grid(
    columns: (1fr, auto),
    align: horizon,
    text(size: 22pt, weight: "bold")[The Trading Game #text(size: 11pt, lang: "ja")[カード交換ゲーム 指導案]],
    fit(kit.title, 56mm, 9mm, 16pt, side: right, weight: "bold", fill: water),
  )
  v(2.5mm)
  text(fill: soft-ink, both(
    [45 minutes · #students pupils · #kit.words.len() words · #card-count cards],
    [45分・児童#students;人・#kit.words.len();語・カード#card-count;枚],
  ))
  v(3mm)
  block(height: 223mm, plan)
})
