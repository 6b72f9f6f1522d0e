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

#let too-wide = 10000mm

// Words whose lines have this much room, at `most` or smaller. One that is too wide for it makes them
// too tall as well, so that `fit` has only heights to compare.
#let said(words, room, most: 9.5pt * (u / 1mm)) = {
  let runs = words.replace(after-dash, found => found.captures.join(" ")).matches(long-word).map(run => run.text)
  let doubtful = runs.filter(run => run.len() * 1.2 * most > room)
  if doubtful != () { context if doubtful.any(run => measure(run).width > room) { box(height: too-wide) } }
  words
}

// Paragraphs, each in the direction of its own script.
#let prose(words, room, ..size) = for line in words.split("\n").filter(line => line.trim() != "") {
  set text(dir: direction(line))
  block(width: 100%, par(said(line, room, ..size)))
}

#let step = 0.25pt

// The body at about the largest size that fits, from `most` down to the least; failing that, `otherwise`.
// A body may be a function of its size.
// One that cannot be set leaves a <misfit> with its spot. A proof looks for nothing else, and draws nothing.
#let fit(spot, width, height, most, body, otherwise: none, centred: false) = context {
  let sized(body, size) = block(width: width, if type(body) == function { body(size) } else { text(size: size, body) })
  let needed(body, size) = measure(sized(body, size)).height
  let body = if otherwise == none or needed(body, least) <= height { body } else { otherwise }
  let size = if job.proof { least } else { calc.max(least, most) }
  let tall = needed(body, size)
  while tall > height and size > least {
    // Each trial is costly, so aim: text takes room as the square of its size, unless a word is too wide.
    let aim = if tall >= too-wide { size } else { step * calc.round(size * calc.sqrt(height / tall) / step) }
    size = calc.max(least, calc.min(aim, size - step))
    tall = needed(body, size)
  }
  if tall > height [#metadata(spot)<misfit>] else if not job.proof {
    block(width: width, height: height, align(if centred { horizon } else { top }, sized(body, size)))
  }
}

// A name in a box. It wraps and shrinks as other text does.
#let label(spot, words, width, height, most, side: start, ..style) = fit(
  spot, width, height, most, centred: true, align(side, text(..style, prose(words, width, most: most))),
)
