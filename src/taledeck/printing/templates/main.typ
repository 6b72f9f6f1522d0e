// Draws the pages that it is given. Every word, a deck's or ours, arrives as data and is never evaluated.

#import "style.typ": *
#import "pages.typ"
#import "game.typ" // the template of the deck's kind, which the typesetter copies here

#set document(title: job.title, author: job.authors, date: none)
#set text(
  font: job.fonts, lang: job.deck_language, dir: ltr, fill: ink, hyphenate: false, overhang: false,
  top-edge: 0.76em, bottom-edge: -0.22em,
)
// The first language that is set becomes the PDF's. Text is in ours, unless `within` says otherwise.
#set text(lang: job.language)
#set par(leading: leading, spacing: 0.8em)
// A keycap emoji starts as a plain digit or sign, which the text's font would claim.
#show regex("[0-9#*]\u{FE0F}?\u{20E3}"): set text(font: job.emoji_fonts)

// In a corner; or, on a side with two faces, which fill the corners, at the end of the line between them.
#let set-mark(it) = disc(
  card-width - edge - 1.3mm, if "faces" in it { card-height / 2 } else { card-height - edge - 1.3mm }, 2.3mm,
  fill: white, stroke: 0.5pt + ink, text(size: 7.5pt, weight: 600, number-type: "lining", str(it.at("set"))),
)
#let side(it) = box(width: card-width, height: card-height, {
  game.sides.at(it.draw)(it)
  if "set" in it { set-mark(it) }
})
#let mm(lengths) = lengths.map(length => length * 1mm)

#let sheet(it) = page(width: paper-width, height: paper-height, margin: 0mm, {
  let in-slot(slot, bleed, body) = at(
    slot.x * 1mm - card-width / 2 - bleed, slot.y * 1mm - card-height / 2 - bleed,
    rotate(slot.angle * 1deg, body),
  )
  let rule(ends, stroke) = {
    let (x0, y0, x1, y1) = mm(ends)
    at(x0, y0, line(end: (x1 - x0, y1 - y0), stroke: stroke))
  }
  let bleed = it.bleed * 1mm
  for slot in it.slots {
    in-slot(slot, bleed, rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: background))
  }
  for slot in it.slots { in-slot(slot, 0mm, side(slot.side)) }
  for cut in it.cuts { rule(cut, 0.3pt + ink) }
  for fold in it.folds { rule(fold, (paint: muted, thickness: 0.3pt, dash: "dashed")) }
})

#let single-side(it) = page(
  width: card-width, height: card-height, margin: 0mm, bleed: job.bleed * 1mm, fill: background, side(it.side),
)

// A texture atlas: sides edge to edge.
#let atlas(it) = page(width: it.columns * card-width, height: it.rows * card-height, margin: 0mm, fill: background, {
  for (index, shown) in it.sides.enumerate() {
    at(calc.rem(index, it.columns) * card-width, calc.quo(index, it.columns) * card-height, side(shown))
  }
})

#let run(it) = pages.booklet-pages(columns: it.columns, for part in it.blocks { game.blocks.at(part.draw)(part) })

// A picture's file, alone, as a page whose longer side is a point for each pixel.
#let bare-picture(it) = page(width: auto, height: auto, margin: 0pt, fill: none, context {
  let (width, height) = measure(image(it.file))
  let scale = it.pixels * 1pt / calc.max(width, height)
  image(it.file, width: width * scale, height: height * scale)
})

#let drawers = pages.common + dictionary(game).at("pages", default: (:)) + (sheet: sheet, side: single-side, atlas: atlas, run: run, bare-picture: bare-picture)
#for it in json(bytes(sys.inputs.pages)) {
  if job.dry_run and it.draw == "sheet" { for slot in it.slots { place(side(slot.side)) } } else { drawers.at(it.draw)(it) }
}
