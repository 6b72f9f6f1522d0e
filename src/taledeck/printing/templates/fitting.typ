// Sets an author's words in the room that there is, or says that they do not fit.

#import "style.typ": job, least, u

#let leftward = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}\\p{Adlam}]")
#let direction(words) = if words.contains(leftward) { rtl } else { ltr }

// A run that a line cannot break in. The scripts named here break without spaces.
#let long-word = regex(
  "(?:[^\\s\\u{200B}\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}"
    + "\\p{Tibetan}]|[\\u{A0}\\u{202F}\\u{2007}]){6,}",
)
#let after-dash = regex("(\\p{L}[-–—/\\u{AD}])(\\p{L})")

#let too-tall = box(height: 10000mm)

// Words whose lines have this much room (or any), at `most` or smaller. One that is too wide for it makes them
// too tall as well, so that `fit` has only heights to compare.
#let said(words, room, most: 10pt * (u / 1mm)) = {
  if room == none { return words }
  if words.len() > 40000 { return too-tall } // for any page, and slow to measure
  let runs = words.replace(after-dash, found => found.captures.join(" ")).matches(long-word).map(run => run.text)
  let doubtful = runs.filter(run => run.len() * 1.2 * most > room)
  if doubtful != () { context if doubtful.any(run => measure(run).width > room) { too-tall } }
  words
}

// Paragraphs, each in the direction of its own script.
#let prose(words, room, ..size) = for line in words.split("\n").filter(line => line.trim() != "") {
  set text(dir: direction(line))
  block(width: 100%, said(line, room, ..size))
}

#let step = 0.5pt

// The body, which may be a function of its size, at the largest size that fits from `most` down to the least.
// A `rather` is set instead if it fits at `down-to` or more. A body that cannot be set leaves a <misfit> with
// its spot. A proof looks for nothing else, and draws nothing.
#let fit(spot, width, height, most, body, rather: none, down-to: least, centred: false) = context {
  let largest(body, smallest) = {
    let size = if job.proof { least } else { calc.max(smallest, step * calc.round(most / step)) }
    while size >= smallest {
      let sized = block(width: width, if type(body) == function { body(size) } else { text(size: size, body) })
      if measure(sized).height <= height { return sized }
      size -= step
    }
  }
  let found = if rather != none and not job.proof { largest(rather, down-to) }
  if found == none { found = largest(body, least) }
  if found == none [#metadata(spot)<misfit>] else if not job.proof {
    block(width: width, height: height, align(start + if centred { horizon } else { top }, found))
  }
}

// A name in a box. It wraps and shrinks as other text does.
#let label(spot, words, width, height, most, side: start, ..style) = fit(
  spot, width, height, most, centred: true, align(side, text(..style, prose(words, width, most: most))),
)
