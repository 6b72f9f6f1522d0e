// Parts that the cards of both games share.

#import "style.typ": *
#import "fitting.typ": *

#let points(size) = size * (u / 1mm)

// A side that is one coloured panel with a fine frame.
#let panel(hue, body) = {
  let height = card-height - 2 * edge
  at(edge, edge, rect(width: inner, height: height, radius: 2.5 * u, ..solid(hue)))
  let trim = if job.low_ink { hue } else { pale-gold }
  at(edge + 2 * u, edge + 2 * u, rect(
    width: inner - 4 * u, height: height - 4 * u, radius: 1.2 * u, stroke: 0.4pt + trim,
  ))
  set text(fill: on-solid(hue))
  body
}

// A name across a panel, in a box that starts at `y`.
#let across(spot, words, y, height, most, ..style) = at(edge + 5 * u, y, label(
  spot, words, inner - 10 * u, height, points(most), side: center, ..style,
))

#let band-height = 7 * u
#let band(hue, body) = at(edge, edge, box(
  width: inner, height: band-height, radius: 1.4 * u, inset: (x: 2.5 * u), ..solid(hue),
  align(horizon, text(fill: on-solid(hue), size: points(9pt), body)),
))

// A side of help: its name in a band, then the body, then the deck's title.
#let help(side, name, body, rather: none) = {
  let (top, foot) = (edge + band-height + 2.5 * u, 5.5mm)
  band(teal, align(center, caps(name)))
  at(edge + 1mm, top, fit(
    side.spot, inner - 2mm, card-height - top - edge - foot, points(9.5pt), body, rather: rather,
  ))
  // Only a reminder of which deck this is, so a title that is too long is left out.
  at(edge, card-height - edge - foot + 1mm, fit(
    side.spot, inner, foot - 1mm, 7pt, [], centred: true,
    rather: align(center, text(fill: muted, style: "italic", prose(side.title.text, inner))),
  ))
}
