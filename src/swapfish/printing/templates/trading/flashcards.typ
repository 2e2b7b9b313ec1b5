// One word a page, to drill from the front of the room.
#import "market.typ": *

#for word in kit.words {
  sheet([Flashcard · #(word.at + 1) of #kit.words.len()], wide: true, {
    face(word, long, short - 6mm, art: if word.hint == "" { 0.76 } else { 0.73 }, stripes: 17)
    v(2mm)
    fit("I want " + word.spoken + if not word.spoken.ends-with(regex("[.!?]")) { "." }, long, 10mm, 22pt, fill: soft-ink)
  })
}
