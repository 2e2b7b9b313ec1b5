// Each word with its sentence, to drill from the front of the room.
#import "market.typ": *

#let (width, height) = (page-width, 246mm / kit.flashcards_a_sheet)

#let flashcard(word) = {
  face(word, width - 8mm, height - 19mm, art: if word.hint == "" { 0.76 } else { 0.72 }, stripes: 15)
  v(2mm)
  fit(word.request, width - 8mm, 9mm, 20pt, fill: soft-ink)
}

#let batches = kit.words.filter(word => word.copies > 0).chunks(kit.flashcards_a_sheet)
#for (at, batch) in batches.enumerate() {
  let note = numbered(t("kit.trading.flashcards"), at, batches.len())
  cutting-sheet(note, batch.map(flashcard), (width, height), 1, kit.flashcards_a_sheet)
}
