// A chapter on one page, to cut out or to number, and the page that gives its order.

#import "cards.typ": *
#import "thread-solutions.typ": loops

#let margin = calc.max(job.margin, 13) * 1mm
#let (width, height) = (paper-width - 2 * margin, paper-height - 2 * margin)
#let (head, pad, badge) = (24mm, 1.8mm, 6.5mm)

// Words alone go on strips. Pictures get whichever grid makes them largest, with `below` of each cell kept for words.
// Needs context.
#let cell-size(cards, below) = {
  let size(columns) = (width / columns, (height - head) / calc.ceil(cards.len() / columns))
  let ratios = cards.filter(card => card.picture != none).map(card => aspect-ratio(card.picture)).sorted()
  if ratios == () { return size(if cards.len() > 13 { 2 } else { 1 }) }
  // A dry run has no pictures to measure, and must judge the same cells as the print.
  let ratio = if cards.all(card => card.text == "") { ratios.at(calc.quo(ratios.len(), 2)) } else { card-width / card-height }
  let drawn((across, down)) = calc.min(across - 2 * pad, (down * (1 - below) - badge - 3 * pad) * ratio)
  range(1, cards.len() + 1).map(size).sorted(key: drawn).last()
}

#let content-of(card, room-width, room-height, below, most) = {
  let words = paragraphs(card.text, room-width, most: most)
  let notes = text(size: 0.85em, fill: muted, style: "italic", paragraphs(card.notes, room-width, most: most))
  let side = if card.picture == none { start } else { center }
  let set-words(height) = fit(
    card.location, room-width, height, most, centred: card.picture == none, align(side, words),
    preferred: if card.notes != "" { align(side, { set block(spacing: 0.45em); words; notes }) },
  )
  if card.picture == none { return set-words(room-height) }
  let height = room-height * (1 - below)
  at(0mm, 0mm, box(width: room-width, height: height, align(center + horizon, picture(
    card.picture, room-width, height, radius: 1mm, over: loops(card.clues),
  ))))
  if below > 0 { at(0mm, height + pad / 2, set-words(room-height - height - pad / 2)) }
}

#let cell(card, across, down, below, most, mark) = {
  let number = box(width: badge * 1.3, height: badge, radius: 1mm, stroke: 0.7pt + ink, align(center + horizon, text(
    size: 13pt, weight: 600, fill: red, number-type: "lining", card.place,
  )))
  let letter = box(height: badge, align(horizon, text(size: 12pt, weight: 600, fill: teal, card.letter)))
  let group = box(height: badge, align(horizon, text(size: 7pt, fill: muted, number-type: "lining", mark)))
  let is-strip = across > 2.5 * down
  let (left, top) = if is-strip { (2 * badge + 5 * pad, pad) } else { (pad, badge + 2 * pad) }
  at(pad, if is-strip { (down - badge) / 2 } else { pad }, stack(dir: ltr, spacing: pad, number, letter))
  place(right + if is-strip { bottom } else { alignment.top }, dx: -pad, dy: if is-strip { pad / 2 } else { pad }, group)
  let room = (across - left - pad - if is-strip { 11mm } else { 0mm }, down - top - pad)
  at(left, top, box(width: room.at(0), height: room.at(1), content-of(card, ..room, below, most)))
}

#let worksheet(it) = page(width: paper-width, height: paper-height, margin: margin, {
  let names = width * 0.58
  at(0mm, 0mm, label(it.title.location, it.title.text, names, 5mm, 10pt, style: "italic", fill: muted))
  at(0mm, 5mm, label(it.location, it.chapter, names, 9mm, 18pt, weight: 600, fill: teal))
  at(names + 4mm, 6mm, box(width: width - names - 4mm, text(size: 11pt, if it.is_answer {
    align(right, caps(it.label, fill: red))
  } else [#it.label #box(width: 1fr, stroke: (bottom: 0.5pt + ink))])))
  at(0mm, 15mm, label(it.location, it.lead, width, 8mm, 10.5pt, number-type: "lining"))
  context {
    let captioned = it.cards.filter(card => card.picture != none)
    let below = if captioned.any(card => card.text != "" or card.notes != "") { 0.33 } else { 0 }
    let (across, down) = cell-size(it.cards, below)
    let most = if it.is_answer { 10pt } else if captioned == () { 14pt } else { 11pt }
    at(0mm, head, grid(
      columns: (across,) * int(calc.round(width / across)), rows: down,
      ..it.cards.map(card => grid.cell(
        stroke: (paint: muted, thickness: 0.4pt, dash: if it.is_answer { "solid" } else { "dashed" }),
        box(width: across, height: down, cell(card, across, down, below, most, it.at("group", default: none))),
      )),
    ))
  }
})
