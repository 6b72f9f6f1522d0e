// The pages that are read, not cut: the cover, the rules, the warnings, the booklets and the test page.

#import "style.typ": *
#import "fitting.typ": *
#import "thread.typ": hue-of, verdict-list

#let margin = 18mm
#let (width, height) = (paper-width - 2 * margin, paper-height - 2 * margin)
#let leaf(body, ..style) = page(width: paper-width, height: paper-height, margin: margin, ..style, body)
#let subhead(words, hue: teal) = block(sticky: true, above: 1.3em, below: 0.7em, caps(words, fill: hue, size: 0.95em))
#let numbered(steps) = enum(spacing: 0.7em, numbering: n => text(weight: 600, fill: red, str(n)), ..steps)

#let cover(it) = leaf({
  let (picture-height, steps-height) = (height * 0.42, 48mm)
  let top = if it.art == none { 0mm } else { picture-height + 8mm }
  if it.art != none { place(center, picture(it.art, width, picture-height, radius: 3mm)) }
  at(15mm, top, fit(it.spot, width - 30mm, height - top - steps-height - 6mm, 13pt, centred: true, {
    set align(center)
    set par(leading: 0.45em)
    text(size: 2.6em, weight: 600, fill: teal, prose(it.title, width - 30mm, most: 34pt))
    block(spacing: 1.4em, flourish(50mm))
    text(style: "italic", prose(it.blurb, width - 30mm, most: 13pt))
    v(0.8em)
    let credits = (it.authors.join(", ", default: ""), it.license).filter(words => words != "")
    text(size: 0.85em, fill: muted, prose(credits.join(" · ", default: ""), width - 30mm, most: 13pt))
  }))
  if it.making != () {
    at(0mm, height - steps-height, box(width: width, height: steps-height, radius: 3mm, inset: 5mm, stroke: 0.5pt + gold, {
      fit(it.spot, width - 10mm, steps-height - 10mm, 10.5pt, centred: true, subhead("Making the cards") + numbered(it.making))
    }))
  }
})

#let rules(it) = leaf(fit(it.spot, width, height, 11.5pt, {
  set par(leading: 0.4em)
  let column(sections) = for section in sections {
    subhead(section.title)
    list(spacing: 0.7em, marker: move(dy: 0.3em, diamond(0.4em, gold)), ..section.points)
  }
  align(center, {
    text(size: 1.1em, style: "italic", fill: muted, prose(it.title.text, width, most: 13pt))
    block(text(size: 2.4em, weight: 600, fill: teal)[How to play])
    block(width: 80%, it.lead)
    block(spacing: 1.4em, flourish(50mm))
  })
  grid(columns: (1fr, 1fr), column-gutter: 9mm, column(it.sections.slice(0, it.turn)), column(it.sections.slice(it.turn)))
  block(above: 2em, width: 100%, align(center, text(size: 0.8em, fill: muted, it.credit)))
}))

#let warning(it) = leaf(rect(width: 100%, height: 100%, radius: 4mm, stroke: 1.2pt + red, inset: 22mm, {
  set align(center + horizon)
  set par(leading: 0.55em)
  icon("lock", 24mm, red, weight: 1.3)
  block(spacing: 9mm, caps("Spoilers ahead", size: 12pt, fill: red))
  block(text(size: 30pt, weight: 600, fill: teal, it.name))
  block(spacing: 9mm, flourish(50mm))
  text(size: 14pt, it.text)
}))

// Text that runs on for as many pages as it needs. A word too wide for its column may break anywhere.
#let running(body, columns: 1) = leaf(columns: columns, {
  set text(size: 10pt)
  set par(leading: 0.45em, spacing: 0.8em)
  set block(spacing: 0.8em)
  show long-word: it => if it.text.len() < 20 { it } else {
    context if measure(it).width < 62mm { it } else { it.text.clusters().join("\u{200B}") }
  }
  if not job.proof { body }
})
#let flowing(words) = prose(words, none)

#let ending-texts(it) = running(columns: 2, {
  for ending in it.endings {
    block(sticky: true, above: 2.2em, grid(
      columns: (auto, 1fr), column-gutter: 0.7em, align: horizon,
      box(width: 8mm, height: 8mm, radius: 50%, ..solid(teal), align(center + horizon, text(
        weight: 600, fill: on-solid(teal), number-type: "lining", str(ending.number),
      ))),
      text(size: 1.25em, weight: 600, fill: teal, flowing(ending.title)),
    ))
    flowing(ending.text)
  }
})

// On a page of their own, so that looking for one shows no ending.
#let hints(endings) = if endings != () {
  running({
    block(below: 1em, text(size: 2em, weight: 600, fill: teal)[Hints])
    block(below: 1.6em)[For the endings that you have not found yet.]
    grid(
      columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 1.1em, align: (right, auto),
      ..endings.map(it => (text(weight: 600, fill: teal, str(it.number)), flowing(it.hint))).flatten(),
    )
  })
}
#let endings(it) = ending-texts(it) + hints(it.endings.filter(ending => ending.hint != ""))

#let telling(it) = {
  for chapter in it.chapters {
    let hue = hue-of(chapter.number)
    running({
      block(caps("Chapter " + str(chapter.number), fill: hue))
      text(size: 2em, weight: 600, fill: hue, flowing(chapter.title))
      for part in chapter.parts {
        block(sticky: true, above: 1.6em, width: 100%, stroke: (top: 0.5pt + red), inset: (top: 0.7em), {
          caps("After Solution " + part.letter, fill: red, size: 0.9em)
        })
        grid(columns: (7mm, 1fr, 1fr), column-gutter: 4mm, row-gutter: 0.9em, ..for shown in part.pictures {
          let reasons = shown.clues.filter(clue => clue.why != "").map(clue => flowing(clue.why))
          let loop = move(dy: 0.1em, circle(radius: 0.33em, stroke: 0.8pt + red))
          (
            align(right, text(weight: 600, fill: red, number-type: "lining", str(shown.place))),
            flowing(shown.story),
            text(size: 0.9em, fill: muted, list(marker: loop, spacing: 0.45em, ..reasons)),
          )
        })
      }
      if chapter.closing != "" {
        set align(center)
        block(above: 1.6em, sticky: true, flourish(40mm))
        text(size: 1.2em, style: "italic", flowing(chapter.closing))
      }
    })
  }
  if it.verdicts != () {
    running({
      block(below: 1em, text(size: 2em, weight: 600, fill: teal)[Closing words])
      block(below: 1.6em)[Count the ticks on your Debrief card, and read the line for that total.]
      text(size: 1.15em, verdict-list(it.verdicts, none))
    })
  }
}

#let test-page(name, body, drawing) = leaf(foreground: drawing, {
  set text(size: 11pt)
  set par(leading: 0.5em)
  align(center, caps("Top", fill: red))
  block(above: 8mm, below: 6mm, text(size: 22pt, weight: 600, fill: teal, name))
  body
})
#let (middle-x, middle-y) = (paper-width / 2, paper-height / 2)
#let stroke-from(x, y, dx, dy, stroke) = at(x, y, line(end: (dx, dy), stroke: stroke))

#let test-front(it) = test-page("Test page: front", numbered((
  [Print both pages on one sheet, just as you will print the cards: actual size, both sides, flipped on the long edge.],
  [The bar below should measure 100 mm. If it does not, turn off “fit to page”.],
  [“Top” should be at the same end on both sides. If it is not, choose the other edge to flip on.],
  [Turn the sheet over, and hold it against a light.],
)), {
  stroke-from(middle-x - 45mm, middle-y, 90mm, 0mm, 0.8pt + black)
  stroke-from(middle-x, middle-y - 45mm, 0mm, 90mm, 0.8pt + black)
  at(middle-x - 50mm, paper-height - 50mm, rect(width: 100mm, height: 2mm, fill: black))
  at(middle-x - 50mm, paper-height - 46mm, box(width: 100mm, align(center)[100 mm]))
})

#let test-back(it) = test-page("Test page: back", numbered((
  [Against a light, the cross on the other side shows through.],
  [Read where its upright line meets the scale RIGHT, and where its level line meets the scale DOWN. Each tick is a millimetre.],
  [Those two numbers are your offset. For 1.5 and −2, print with #box(text(weight: 600, "--offset 1.5,-2")).],
  [To be sure, print this test with that offset: the cross should then run through the middle of the ring.],
)), {
  set text(size: 7pt, number-type: "lining")
  for tick in range(-it.reach, it.reach + 1) {
    let (along, is-named) = (tick * 1mm, calc.rem(tick, 5) == 0)
    let length = if is-named { 6mm } else { 3.5mm }
    stroke-from(middle-x + along, middle-y - 25mm, 0mm, -length, 0.4pt + black)
    stroke-from(middle-x + 25mm, middle-y + along, length, 0mm, 0.4pt + black)
    if is-named {
      disc(middle-x + along, middle-y - 33.5mm, 3mm, str(tick))
      disc(middle-x + 34.5mm, middle-y + along, 3mm, str(tick))
    }
  }
  disc(middle-x, middle-y - 39mm, 10mm, caps("Right", size: 9pt))
  disc(middle-x + 46mm, middle-y, 10mm, caps("Down", size: 9pt))
  let (x, y) = (middle-x + it.offset.at(0) * 1mm, middle-y + it.offset.at(1) * 1mm)
  for radius in (0.6mm, 4mm) { disc(x, y, radius, stroke: 0.6pt + red, none) }
})

#let kinds = (
  cover: cover, rules: rules, warning: warning, blank: it => leaf(none), endings: endings, telling: telling,
  test-front: test-front, test-back: test-back,
)
