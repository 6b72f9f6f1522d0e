// Shrinks text to fit its box, and reports text that cannot fit.

#import "style.typ": job, least, u
#import "styled.typ": *

#let starts-rtl = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}\\p{Adlam}]")
#let direction(words) = if words.contains(starts-rtl) { rtl } else { ltr }

// A run that a line cannot break in. The scripts named here break without spaces.
#let unbroken(least) = regex(
  "(?:[^\\s\\u{200B}\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}"
    + "\\p{Tibetan}]|[\\u{A0}\\u{202F}\\u{2007}]){" + str(least) + ",}",
)
#let (long-word, very-long-word) = (unbroken(6), unbroken(20))
#let after-dash = regex("(\\p{L}[-–—/\\u{AD}])(\\p{L})")

#let too-tall = box(height: 10000mm)

// Text for lines of width `room` (none for any width), at size `most` or less. A word that is wider makes the text
// too tall as well, so that `fit` has only heights to compare. Whatever may hold an author's words comes through
// here, and is shaped by the rules of the deck's language.
#let within(words, room, most: 10pt * (u / 1mm), lang: job.deck_language) = {
  set text(lang: lang)
  if room == none { return styled(words) }
  let most-letters = 80 * room.mm() // more would never fit, and is costly to measure
  if words.len() > most-letters and words.clusters().len() > most-letters { return too-tall }
  let spaced = words.replace(after-dash, found => found.captures.join(" "))
  let maybe-wide = spaced.matches(long-word).filter(run => run.text.len() * 1.2 * most > room)
  if maybe-wide != () { context if maybe-wide.any(run => measure(styled-match(spaced, run)).width > room) { too-tall } }
  styled(words)
}

// The body, centred in the narrowest column that needs no more lines, so that its lines are about equally long.
#let balanced(body, room) = context {
  // typst's optimized breaks can strand one short word on a line of a narrow column.
  let column(width) = block(width: width, { set par(linebreaks: "simple"); body })
  let height = measure(column(room)).height
  let (narrow, wide) = (room / 2, room)
  for _ in range(4) {
    let middle = (narrow + wide) / 2
    if measure(column(middle)).height > height { narrow = middle } else { wide = middle }
  }
  align(center, column(wide))
}

// Paragraphs, each in the direction of its own script. The first may start with a `mark`.
#let paragraphs(words, room, mark: none, balance: false, ..size) = {
  for (index, line) in words.split("\n").filter(line => plain(line).trim() != "").enumerate() {
    set text(dir: direction(line))
    let body = if index == 0 { mark } + within(line, room, ..size)
    block(width: 100%, if balance { balanced(body, room) } else { body })
  }
}

#let step = 0.5pt

// The body, which may be a function of its size, at the largest size that fits from `most` down to `smallest`,
// or none. Needs context.
#let largest(body, width, height, most, smallest) = {
  let size = calc.max(smallest, step * calc.round(most / step))
  let at(size) = block(width: width, if type(body) == function { body(size) } else { text(size: size, body) })
  while size >= smallest {
    let sized = at(size)
    let needed = measure(sized).height
    if needed <= height { return sized }
    // typst remembers each attempt, so a hopeless text gets just one more.
    if needed > 4 * height and measure(at(smallest)).height > height { return none }
    size = if size > smallest { calc.max(smallest, size - step) } else { size - step }
  }
}

// The body at the largest size that fits, down to `least`. `preferred` is set instead if it fits at `down-to` or more.
// A body that cannot fit leaves an <overflow> with its location. A dry run only tries the least size, and draws nothing.
// A preview draws as much of it as there is room for.
#let fit(location, width, height, most, body, preferred: none, least: least, down-to: none, centred: false) = context {
  let found = if preferred != none and not job.dry_run {
    largest(preferred, width, height, most, if down-to == none { least } else { down-to })
  }
  if found == none { found = largest(body, width, height, if job.dry_run { least } else { most }, least) }
  if found == none [#metadata(location)<overflow>] else if not job.dry_run {
    block(width: width, height: height, align(start + if centred { horizon } else { top }, found))
  }
  if found == none and job.preview {
    block(width: width, height: height, clip: true, place(largest(body, width, 20 * height, least, least)))
  }
}

// A name in a box. It wraps and shrinks as other text does.
#let label(location, words, width, height, most, side: start, ..style) = fit(
  location, width, height, most, centred: true, align(side, text(..style, paragraphs(words, width, most: most))),
)
