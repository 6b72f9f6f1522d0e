// A flip deck's cards, and its booklet of endings.

#import "cards.typ": *
#import "flip-signs.typ": *
#import "pages.typ": booklet-heading, booklet-row, booklet-text

#let margin = edge + 0.5mm
#let text-width = card-width - 2 * margin

// An option's parts, in the order in which they apply: its condition, its text, `first`, then `do` (F5, F6).
#let option(choice, hue, size, crowded) = {
  let (room, dir) = (text-width - 3mm, direction(choice.text))
  let row(size, body, ..style) = block(
    width: 100%, inset: if dir == rtl { (right: 2.3mm) } else { (left: 2.3mm) }, ..style, text(size: size, dir: dir, body),
  )
  let runs-on = crowded and size <= least-sign // signs share a line with their choice
  let first = if choice.first != () [#chip(signs(choice.first, room, dir, crowded), ..highlighted)#h(0.2em) ]
  let effects = first + signs(choice.do, room, dir, crowded)
  v(size * if size == least { 0.2 } else if runs-on { 0.35 } else { 0.5 })
  place(if dir == rtl { right } else { left }, dy: 0.5mm, diamond(1.4mm, hue))
  row(size, {
    if choice.needs != none [#text(size: sign-size(size), chip(sign(choice.needs, room, crowded), stroke: 0.4pt + muted))#h(0.15em) ]
    text(weight: 600, within(choice.text, room))
    if runs-on [#h(0.3em) #text(size: sign-size(size), effects)]
  })
  if not runs-on {
    v(size * 0.25)
    row(sign-size(size), effects)
  }
}

#let heading-bottom = edge + band-height
// Only the front's number is white on a solid colour, which is how a card is turned back to it.
#let heading(card, is-front) = {
  let hue = hue-of(card)
  let is-solid = is-front and not job.low_ink
  let emblem = if card.picture == none { 0mm } else { band-height + 1.2 * u }
  let plate = (str(card.number).len() * 2.3 + if card.icon == none { 4.5 } else { 10 }) * u
  let lettering = if is-front { white } else { hue }
  if not job.dry_run { at(edge + emblem, edge + 0.5 * u, box(
    width: inner - emblem, height: band-height - u, radius: 1.4 * u,
    fill: if is-solid { hue } else { tint(hue) }, stroke: if job.low_ink { 0.4pt + hue },
    place(right, box(width: plate, height: 100%, radius: 1.4 * u, fill: if is-front { hue }, align(
      center + horizon,
      stack(dir: ltr, spacing: 1.2 * u, ..if card.icon != none { (any-icon(card.icon, 4.3 * u, lettering),) }, text(
        size: points(11pt), weight: 600, fill: lettering, number-type: "lining", str(card.number),
      )),
    ))),
  )) }
  if card.picture != none {
    let size = band-height + 0.6 * u
    at(edge, edge - 0.3 * u, box(width: size, height: size, align(center + horizon, picture(card.picture, size, size, radius: u))))
  }
  at(edge + emblem + 2 * u, edge + 0.7 * u, label(
    card.location, card.title, inner - emblem - plate - 2.5 * u, band-height - 1.4 * u, points(9pt),
    weight: 600, fill: if is-solid { white } else { hue },
  ))
}

// What a face says, at one size. `beside` is a picture to stand by its paragraphs, and that picture's width.
#let face-words(words, hue, crowded, size, beside: none) = {
  set block(spacing: 0pt)
  set par(leading: leading - if size < least-sign { 0.1em } else { 0.05em }) if crowded and size <= least-sign
  set text(tracking: -0.015em, spacing: 90%) if size == least // the last resort
  let dir = direction(words.paragraphs.map(it => it.text).sum(default: ""))
  if job.preview { place[#metadata((location: words.location, points: size.pt()))<measured>] }
  if words.on_read != () {
    block(width: 100%, text(size: sign-size(size), dir: dir, weight: 600, signs(words.on_read, text-width, dir, crowded)))
    v(size * 0.35)
  }
  let told(width) = block(width: 100%, {
    let is-tight = crowded and size <= least-sign and words.paragraphs.len() > 1
    set block(spacing: size * if is-tight { 0.3 } else { 0.5 })
    set text(size: size)
    for it in words.paragraphs { conditional(it.when, it.text, width, sign-size(size), crowded: crowded) }
  })
  if beside == none { told(text-width) } else {
    let (shown, width) = beside
    grid(columns: (width, 1fr), column-gutter: 2 * u, align: horizon, shown, told(text-width - width - 2 * u))
  }
  v(size * 0.15)
  for choice in words.options { option(choice, hue, size, crowded) }
}

// A face whose picture takes all that its words leave: above them, or beside them where that makes it larger.
// It is none if they leave too little even at 7 pt. Needs context.
#let illustrated(words, hue, height) = {
  let (ratio, gap, most) = (aspect-ratio(words.picture), 1.5 * u, calc.max(points(8pt), 7pt))
  let attempt(height, ..beside) = for crowded in (false, true) {
    let found = largest(face-words.with(words, hue, crowded, ..beside), text-width, height, most, 7pt)
    if found != none { return found }
  }
  let shown(tall) = picture(words.picture, tall * ratio, tall, radius: 1.4 * u)
  let under = attempt(height - 13 * u)
  if under == none { return none }
  let tall = calc.min(height - measure(under).height - gap, text-width / ratio)
  let signs-height = measure(block(width: text-width, face-words(words + (paragraphs: ()), hue, false, most))).height
  let highest = calc.min(height - signs-height - gap, 0.45 * text-width / ratio)
  for taller in (highest, (highest + tall) / 2).filter(it => it > 1.03 * tall) {
    let found = attempt(height, beside: (shown(taller), taller * ratio))
    if found != none { return found }
  }
  stack(spacing: gap, box(width: text-width, align(center, shown(tall))), under)
}

// For a preview: how full a face is at the least size, and how many more letters like its own would fill it.
#let room-left(words, height, body) = context {
  let tall(body) = measure(block(width: text-width, body)).height
  let own = plain(words.paragraphs.map(it => it.text).join(" ", default: "")).replace(regex("\\s+"), " ").clusters()
  let letters = if own.len() < 40 { "Some words of the usual length, to measure by.".clusters() } else { own }
  let sample = range(1500).map(index => letters.at(calc.rem(index, letters.len()))).join()
  let bare = words + (on_read: (), options: (), paragraphs: ((when: none, text: sample),))
  let (needed, per-letter) = (tall(body), tall(face-words(bare, ink, true, least)) / 1500)
  [#metadata((location: words.location, full: needed / height, spare: (height - needed) / per-letter))<measured>]
}

#let half-height = card-height / 2
#let face(card, words) = {
  let (hue, top) = (hue-of(card), heading-bottom + 1.1 * u)
  let height = half-height - top - 1.5 * u
  let is-huge = json.encode(words, pretty: false).len() > 40000 // too much for any card, and costly to measure
  let body(crowded, size) = if is-huge { too-tall } else { face-words(words, hue, crowded, size) }
  // Longer text starts smaller, which saves attempts and keeps a deck's faces alike.
  let letters = (words.paragraphs + words.options).map(it => it.text).sum().clusters().len()
  let most = points(if letters < 160 { 10pt } else if letters < 240 { 9pt } else { 8pt })
  // Before the text gets small, signs take their brief form, and an icon that always means the same loses its words.
  let words-alone(card) = {
    if words.is_front or words.picture != none or not job.dry_run { heading(card, words.is_front) }
    at(margin, top, fit(words.location, text-width, height, most, body.with(true), preferred: body.with(false), down-to: 7pt))
  }
  if job.preview { place(room-left(words, height, body(true, least))) }
  if words.picture == none { words-alone(card) } else { context {
    let found = if not (job.dry_run or is-huge) { illustrated(words, hue, height) }
    if found == none { words-alone(card + (picture: words.picture)) } else {
      heading(card, words.is_front)
      at(margin, top, found)
    }
  } }
}

#let medallion(card, size, hue) = if card.picture != none { picture(card.picture, size, size, radius: 2 * u) } else {
  box(width: size * 0.7, height: size * 0.7, radius: 50%, stroke: 0.5pt + hue, align(center + horizon, {
    if card.icon == none { diamond(size / 5, hue) } else { any-icon(card.icon, size * 0.4, hue, weight: 1.2) }
  }))
}

#let faces(side) = {
  let card = side.heading
  let half(words) = box(width: card-width, height: half-height, if words != none { face(card, words) } else {
    let hue = hue-of(card).lighten(35%)
    place(center + horizon, medallion(card, 26 * u, hue))
    place(top + right, dx: -edge - 2 * u, dy: edge + 1.5 * u, text(size: points(9pt), fill: hue, str(card.number)))
  })
  at(0mm, 0mm, half(side.faces.at(0)))
  at(0mm, half-height, rotate(180deg, half(side.faces.at(1))))
  place(center + horizon, divider(text-width))
}

// A scale down one long edge, where a paper clip can reach it, with its name and its ends' cards beside it.
#let clip-scale(scale, ends, is-left, top, bottom) = {
  let (low, high) = ends
  let hue = if is-left { teal } else { rgb("#86481f") }
  let (pitch, depth) = ((bottom - top) / (high - low + 1), edge + 8 * u)
  let room = card-width / 2 - depth - 2.5 * u
  let bleed = if job.fold { 0mm } else { job.bleed * 1mm } // past a fold lies the card's other side
  let x(inset, width) = if is-left { inset } else { card-width - inset - width }
  for value in range(low, high + 1) {
    let (y, is-end) = (top + (high - value) * pitch, value in ends)
    let inward = if is-left { (right: 1.6 * u) } else { (left: 1.6 * u) }
    at(x(-bleed, depth + bleed), y + 0.3mm, rect(
      width: depth + bleed, height: pitch - 0.6mm, radius: inward,
      fill: tint(hue, strength: if is-end { 30% } else { 13% }), stroke: if job.low_ink { 0.4pt + hue },
    ))
    disc(
      x(edge + 3.8 * u, 0mm), y + pitch / 2, calc.min(3.3 * u, pitch / 2 - 0.6mm),
      ..if value == scale.start { (fill: white, stroke: (paint: hue, thickness: 1.1pt, dash: if scale.carry != none { "dotted" })) },
      text(size: points(12pt), weight: 600, fill: hue, number-type: "lining", str(value)),
    )
  }
  let beside = x(depth + 1.3 * u, room)
  for (meaning, y) in ((scale.at_max, top), (scale.at_min, bottom - pitch)) {
    if meaning != none {
      let body(words) = align(if is-left { left } else { right }, text(fill: hue, weight: 600, {
        if is-own(meaning.icon) [#any-icon(meaning.icon, 1.2em, sign-hue(meaning.icon), in-line: true) ]
        styled(words)
      }))
      at(beside, y, fit(
        scale.location, room, pitch, points(8pt), body(meaning.brief), preferred: body(meaning.words),
        least: least-sign, centred: true,
      ))
    }
  }
  let length = bottom - top - 2 * pitch - 2mm
  let along(inset, width, body) = at(x(inset, width), top + pitch + 1mm, rotate(if is-left { -90deg } else { 90deg }, reflow: true, body))
  let across = if scale.carry == none { 11 * u } else { 8 * u }
  along(depth + u, across, label(scale.location, scale.name, length, across, points(15pt), side: center, weight: 600, fill: hue))
  if scale.carry != none {
    let (keep, otherwise) = scale.carry
    along(depth + u + across, room - across + u, fit(
      scale.location, length, room - across + u, points(9pt), least: least-sign, centred: true,
      align(center, text(fill: hue)[#text(weight: 600, keep) \ #otherwise]),
    ))
  }
}

#let counter(side) = {
  heading(side.heading, true)
  let (top, bottom) = (heading-bottom + 14 * u, card-height - edge - 5mm)
  at(margin, heading-bottom + u, fit(side.location, text-width, 12.5 * u, points(12pt), centred: true, {
    set align(center)
    set block(spacing: 0.3em)
    block(caps(side.label, size: 7pt, fill: muted))
    text(style: "italic", paragraphs(side.chapter, text-width, most: 15pt))
  }))
  for (index, scale) in side.scales.enumerate() { clip-scale(scale, side.ends, index == 0, top, bottom) }
  at(card-width / 2, top + 1mm, line(angle: 90deg, length: bottom - top - 2mm, stroke: 0.4pt + gold))
  at(edge, bottom + 1.8mm, box(width: inner, align(center, text(size: 7pt, fill: muted, style: "italic")[#side.note])))
}

#let chapter(side) = {
  let (card, hue) = (side.heading, hue-of(side.heading))
  let trim = if job.low_ink { hue } else { pale-gold }
  panel(hue, {
    at(0mm, card-height * 0.14, box(width: card-width, height: 34 * u, align(center + horizon, medallion(card, 34 * u, trim))))
    panel-label(side.location, if side.chapter == "" { card.title } else { side.chapter }, card-height * 0.52, 22 * u, 17pt, style: "italic")
    place(center + top, dy: card-height * 0.77, divider(30 * u, hue: trim))
    panel-label(side.location, side.label, card-height * 0.8, 7 * u, 8pt, weight: 600, tracking: 0.09em)
  })
}

#let icon-list(meanings) = grid(
  columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.5em, align: horizon,
  ..meanings.map(((name, words)) => (any-icon(name, 1.5em, sign-hue(name)), within(words, inner - 8mm, lang: job.language))).flatten(),
)

#let legend(side) = reference-side(side, icon-list(side.meanings))

#let index(side) = {
  let steps = enum(spacing: 0.6em, numbering: n => text(weight: 600, fill: teal, str(n)), ..side.steps)
  let body(list) = {
    steps
    if side.index != () {
      align(center, divider(30 * u))
      par(side.note)
      list
    }
  }
  // If the list is too long, it is left out: each card shows its icon anyway.
  reference-side(side, body(none), preferred: body(icon-list(side.index)))
}

#let categories(side) = reference-side(side, [], preferred: icon-list(side.index))

#let record(side) = {
  let columns = if side.letters.len() > 12 { 4 } else { 3 }
  let rows = calc.max(4, calc.ceil(side.letters.len() / columns))
  let (width, height) = ((inner - 2mm) / columns, (reference-height - 1mm) / rows)
  let size = calc.min(width, height) - 2 * u
  // The letter keeps to a corner, where neither a tick nor a stone hides it.
  reference-side(side, grid(
    columns: (width,) * columns, rows: height, align: center + horizon,
    ..side.letters.map(letter => box(
      width: size, height: size, radius: u, inset: 0.9 * u, fill: white, stroke: 0.7pt + teal,
      align(top + left, text(size: points(11pt), weight: 600, fill: teal, number-type: "lining", letter)),
    )),
  ))
}

#let record-notes(side) = reference-side(side, {
  icon-list(side.meanings)
  align(center, divider(30 * u))
  par(side.note)
})

#let ending(it) = {
  let (title, words) = it.texts
  if it.label == none { booklet-text(title) } else {
    block(sticky: true, above: 2.2em, grid(
      columns: (auto, 1fr), column-gutter: 0.7em, align: horizon,
      box(width: 8mm, height: 8mm, radius: 50%, ..solid(teal), align(center + horizon, text(
        weight: 600, fill: on-solid(teal), number-type: "lining", str(it.label),
      ))),
      text(size: 1.25em, weight: 600, fill: teal, booklet-text(title)),
    ))
    if it.picture != none { block(width: 100%, sticky: true, layout(column => align(center, picture(it.picture, column.width, 150mm, radius: 3mm)))) }
  }
  booklet-text(words)
}

#let paragraph(it) = conditional(it.when, ..it.texts, none, 0.95em)

#let hint(it) = booklet-row(text(fill: teal)[#it.label], 6mm, 1.1em, ..it.texts.map(booklet-text))

#let blocks = (ending: ending, paragraph: paragraph, heading: booklet-heading, hint: hint)
#let sides = (
  faces: faces, counter: counter, chapter: chapter, legend: legend, index: index, categories: categories, record: record,
  record-notes: record-notes,
)
