#import "../look.typ": kit, style, t
#show: style.with(if kit.title == "" { t("kit.trading.name") } else { kit.title })

#for part in ("lesson", "cards", "flashcards", "poster", "phrases", "scores") {
  if part in kit.parts { include part + ".typ" }
}
