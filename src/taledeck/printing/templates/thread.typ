// A thread deck's cards, and its booklet that tells the story.

#import "cards.typ": *
#import "pages.typ": booklet-heading, booklet-row, booklet-text
#import "thread-fronts.typ": captioned, hue-of, picture-side, words
#import "thread-solutions.typ": solution, solution-list
#import "thread-worksheet.typ": worksheet

#let yarn(size) = {
  let (fill, strand) = if job.low_ink { ("#fff", red.to-hex()) } else { (red.to-hex(), "#8d1410") }
  let wound(turn, clip, from, to) = (
    "<g clip-path='url(#" + clip + ")'><g transform='rotate(" + str(turn) + " 50 50)'>"
      + range(to, from, step: -5)
        .map(y => "<path fill='" + fill + "' d='M8 " + str(y) + "q42-16 84 0v-5q-42-16-84 0z'/>")
        .join()
      + "</g></g>"
  )
  image(width: size, bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><clipPath id='ball'>"
      + "<circle cx='50' cy='50' r='30'/></clipPath>"
      + "<path fill='none' stroke='" + red.to-hex() + "' stroke-width='2.2' stroke-linecap='round' "
      + "d='M50 78C62 88 82 82 80 72S66 76 70 82 58 92 44 88 28 84 26 80'/>"
      + "<g stroke='" + strand + "' stroke-width='.9'>"
      + wound(70, "ball", 15, 95) + wound(320, "ball", 22, 57) + wound(205, "ball", 22, 47)
      + "<circle cx='50' cy='50' r='30' fill='none'/></g></svg>",
  ))
}

// The same for every picture of a chapter. Its numeral tells it from the others even in grey.
#let back(side) = {
  let (chapter, hue) = (side.chapter, hue-of(side.chapter.number))
  // On a landscape card the names stand beside the disc, and on the others above and below it.
  let is-wide = job.shape == "landscape"
  let (x, y, radius) = (
    portrait: (card-width / 2, card-height * 0.44, 17 * u),
    landscape: (edge + 27 * u, card-height / 2, 17 * u),
    square: (card-width / 2, card-height * 0.39, 14 * u),
  ).at(job.shape)
  let trim = if job.low_ink { hue } else { pale-gold }
  panel(hue, {
    at(0mm, 0mm, curve(
      stroke: (paint: if job.low_ink { red } else { rgb("#f0604f") }, thickness: 0.55 * u, cap: "round"),
      ..if is-wide {(
        curve.move((x - 12 * u, edge)),
        curve.cubic((x - 20 * u, edge + 8 * u), (x + 10 * u, y - 26 * u), (x, y - radius)),
        curve.move((x, y + radius)),
        curve.cubic((x - 10 * u, y + 26 * u), (x + 20 * u, card-height - edge - 8 * u), (x + 12 * u, card-height - edge)),
      )} else {(
        curve.move((edge, y + 12 * u)),
        curve.cubic((edge + 8 * u, y + 20 * u), (x - 26 * u, y - 10 * u), (x - radius, y)),
        curve.move((x + radius, y)),
        curve.cubic((x + 26 * u, y + 10 * u), (card-width - edge - 8 * u, y - 20 * u), (card-width - edge, y - 12 * u)),
      )},
    ))
    let large(words, hue) = text(size: 52pt * (radius / 17mm), weight: 600, fill: hue, top-edge: "cap-height", bottom-edge: "baseline", number-type: "lining", words)
    if side.mark == none {
      disc(x, y, radius, stroke: 0.7pt + trim, large(str(chapter.number), trim))
    } else {
      disc(x, y, radius, fill: background, stroke: 0.7pt + trim, if side.mark == "yarn" { yarn(2 * radius) } else { large(side.mark, red) })
    }
    let left = if is-wide { x + radius + 3 * u } else { edge + 5 * u }
    let width = card-width - edge - 5 * u - left
    let name(words, y, height, most, ..style) = at(left, y, label(
      chapter.location, words, width, height, points(most), side: center, weight: 600, ..style,
    ))
    let (above, below) = if is-wide { (y - 13 * u, y - 11 * u) } else if job.shape == "square" {
      (y - radius - u, y + radius + 2 * u)
    } else { (y - radius - 2 * u, y + radius + 4 * u) }
    at(left, edge + 5 * u, fit(
      side.title.location, width, above - edge - 5 * u, points(10pt), [], centred: true,
      preferred: align(center, text(style: "italic", paragraphs(side.title.text, width, most: 13pt))),
    ))
    if not chapter.numbered { name(upper(chapter.name), below, 5 * u, 8pt, tracking: 0.12em, fill: trim) }
    let foot = card-height - edge - 10 * u
    name(chapter.title, below + 5 * u, calc.min(foot - below - 5 * u, if is-wide { 22 * u } else { 16 * u }), 15pt)
    if side.mark != none { name(upper(side.name), foot, 6 * u, 8pt, tracking: 0.12em) }
  })
}

#let aid(side) = reference-side(side, for (title, words) in side.steps {
  block(above: if job.shape == "portrait" { 1.9em } else { 0.8em })[#text(weight: 600, fill: red, title) #h(0.2em) #words]
})

#let verdict-list(verdicts, room) = grid(
  columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.6em, align: (right, auto),
  ..verdicts.map(it => (text(weight: 600, fill: red, it.errors), paragraphs(it.text, room))).flatten(),
)

#let debrief(side) = {
  let tick-box = rect(width: 1.3em, height: 1.3em, radius: 0.2em, fill: white, stroke: 0.6pt + muted)
  let errors = align(center, grid(
    columns: 1 + side.letters.len(), column-gutter: 1.2em, row-gutter: 0.35em, align: center + horizon,
    text(style: "italic", side.errors), ..side.letters.map(letter => text(weight: 600, fill: red, letter)),
    ..for row in side.rows {
      (text(weight: 600, fill: hue-of(row.number), row.name),)
      range(side.letters.len()).map(index => if index < row.boxes { tick-box })
    },
  ))
  let is-wide = job.shape == "landscape" and side.verdicts != ()
  let body(closing) = if is-wide { grid(columns: (auto, 1fr), column-gutter: 4 * u, errors, closing) } else {
    errors
    if side.verdicts != () {
      align(center, divider(30 * u))
      closing
    }
  }
  reference-side(
    side, body(align(center, side.see_booklet)),
    preferred: body(verdict-list(side.verdicts, if is-wide { inner / 2 } else { inner } - 12mm)),
  )
}

#let chapter-title(it) = {
  let hue = hue-of(it.number)
  if it.label != none { block(caps(it.label, fill: hue)) }
  text(size: 2em, weight: 600, fill: hue, booklet-text(..it.texts))
}

#let part-title(it) = block(sticky: true, above: 1.6em, width: 100%, stroke: (top: 0.5pt + red), inset: (top: 0.7em), {
  caps(it.label, fill: red, size: 0.9em)
})

#let story-line(it) = {
  let (story, loops, underlines) = it.texts
  let loop = move(dy: 0.1em, circle(radius: 0.33em, stroke: 0.8pt + red))
  let points(reasons) = reasons.split("\n").filter(why => why != "").map(booklet-text)
  booklet-row(
    text(fill: red)[#it.label], 7mm, 0.9em, booklet-text(story),
    text(size: 0.9em, fill: muted, {
      if loops != "" { list(marker: loop, spacing: 0.45em, ..points(loops)) }
      if underlines != "" { stack(spacing: 0.6em, ..points(underlines)) }
    }),
  )
}

#let closing(it) = align(center, {
  block(above: 1.6em, sticky: true, divider(40mm))
  text(size: 1.2em, style: "italic", booklet-text(..it.texts))
})

#let verdict(it) = text(size: 1.15em, booklet-row(text(fill: red)[#it.label], 14mm, 0.8em, booklet-text(..it.texts)))

#let pages = (worksheet: worksheet)
#let blocks = (
  chapter: chapter-title, part: part-title, story: story-line, closing: closing, heading: booklet-heading, verdict: verdict,
)
#let sides = (
  picture: picture-side, words: words, captioned: captioned, back: back, solution: solution, solution-list: solution-list,
  aid: aid, debrief: debrief,
)
