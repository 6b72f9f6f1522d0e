// Draws the pages that it is given. Every word of a deck arrives as data, and is never evaluated.

#import "style.typ": *
#import "flip.typ"
#import "thread.typ"
#import "leaves.typ"

#set document(title: job.title, author: job.authors, date: none)
#set text(
  font: job.fonts, lang: job.language, dir: ltr, fill: ink, hyphenate: false, overhang: false,
  top-edge: 0.76em, bottom-edge: -0.22em,
)
// Other fonts and scripts may reach higher and lower than ours.
#set par(leading: if job.fonts.len() > 1 { 0.42em } else { 0.22em }, spacing: 0.8em)

#let sides = flip.sides + thread.sides
#let side(it) = box(width: card-width, height: card-height, sides.at(it.kind)(it))
#let mm(lengths) = lengths.map(length => length * 1mm)

#let sheet(it) = page(width: paper-width, height: paper-height, margin: 0mm, {
  let (dx, dy) = mm(it.shift)
  let laid(slot, spare, body) = at(
    slot.x * 1mm + dx - card-width / 2 - spare, slot.y * 1mm + dy - card-height / 2 - spare,
    rotate(slot.angle * 1deg, body),
  )
  let rule(ends, stroke) = {
    let (x0, y0, x1, y1) = mm(ends)
    at(x0 + dx, y0 + dy, line(end: (x1 - x0, y1 - y0), stroke: stroke))
  }
  let spare = it.spare * 1mm
  for slot in it.slots {
    laid(slot, spare, rect(width: card-width + 2 * spare, height: card-height + 2 * spare, fill: ground))
  }
  for slot in it.slots { laid(slot, 0mm, side(slot.side)) }
  for cut in it.cuts { rule(cut, 0.3pt + ink) }
  for fold in it.folds { rule(fold, (paint: muted, thickness: 0.3pt, dash: "dashed")) }
})

#let lone-side(it) = page(
  width: card-width, height: card-height, margin: 0mm, bleed: job.bleed * 1mm, fill: ground, side(it.side),
)

// Sides edge to edge, for a program to cut up.
#let atlas(it) = page(width: it.columns * card-width, height: it.rows * card-height, margin: 0mm, fill: ground, {
  for (index, shown) in it.sides.enumerate() {
    at(calc.rem(index, it.columns) * card-width, calc.quo(index, it.columns) * card-height, side(shown))
  }
})

#let kinds = leaves.kinds + (sheet: sheet, side: lone-side, atlas: atlas)
#for it in json(bytes(sys.inputs.pages)) {
  if job.proof and it.kind == "sheet" { for slot in it.slots { place(side(slot.side)) } } else { kinds.at(it.kind)(it) }
}
