#import "../look.typ": kit, style
#show: style.with(if kit.title == "" { "The Trading Game" } else { kit.title })

#for part in ("lesson", "cards", "flashcards", "poster", "phrases", "scores") {
  if part in kit.parts { include part + ".typ" }
}
