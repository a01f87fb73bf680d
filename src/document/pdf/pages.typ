// A worksheet or key. Nothing rests on color or on a tint, so that it survives a photocopier.
// Its words, and the lengths that pages.rs also needs, are defined there.

#let (ink, muted, faint, accent) = if is-monochrome {
  (black, black, luma(110), black)
} else {
  ("#1d2530", "#4a5462", "#8d96a2", "#0b62a4").map(rgb)
}
#let accented(body) = text(fill: accent, body)
#let tinted(color, body) = if is-monochrome { body } else { text(fill: rgb(color), body) }
#let gap = 1.1 * body-size
#let writing-line = 0.5pt * zoom + if zoom > 1 { muted } else { faint }

#let pages(name, language, (width, height), body) = {
  show: common.with(name, language)
  let (side, top) = ((width - area-width) / 2, top-margin)
  set page(width: width, height: height, margin: (x: side, top: top, bottom: height - top - area-height))
  set page(footer-descent: 20pt)
  set text(size: body-size, fill: ink)
  set par(leading: 0.72em, spacing: gap)
  set list(spacing: 0.9em)
  set enum(spacing: 0.9em)
  show title: set text(size: title-size)
  show title: set par(leading: 0.5em)
  show heading: set text(size: body-size)
  show heading: set block(above: 1.6 * gap, below: gap)
  show heading.where(level: 1): set text(size: heading-size, fill: accent)
  show heading.where(level: 1): set block(above: 2.2 * gap)
  show heading.where(level: 2): set text(size: subheading-size)
  show math.equation.where(block: true): set block(spacing: 1.1 * gap)
  body
}

#let booklet(name, headline, subtitle, label, asks-names, body) = {
  let footer = {
    set text(size: footer-size, fill: muted)
    name
    if label != "" { "  ·  " + label }
    h(1fr)
    context counter(page).display()
  }
  set page(footer: footer)
  counter(page).update(1)
  block(width: 100%, stroke: (bottom: 1.5pt * zoom + accent), inset: (bottom: 10pt * zoom), below: 1.5 * gap, grid(
    columns: (1fr, auto),
    column-gutter: gutter,
    {
      title(headline)
      if subtitle != none { block(above: 10pt * zoom, text(fill: muted, size: subtitle-size, subtitle)) }
    },
    if label != "" {
      let width = if label.clusters().len() > 18 / zoom { 140pt } else { auto }
      block(width: width, stroke: 1pt * zoom + accent, radius: 3pt, inset: (x: 8pt, y: 5pt * zoom), accented(strong(label)))
    },
  ))
  if asks-names {
    let blank(width) = h(6pt) + box(width: width, stroke: (bottom: writing-line), outset: (bottom: 2pt))
    let between = if has-names-apart { v(pitch - 0.7 * body-size, weak: true) } else { h(18pt) }
    block(above: pitch, below: 1.8 * gap, names-label + blank(1fr) + between + date-label + blank(100pt * zoom))
  }
  body
}

#let sheet(width, height, picture) = page(width: width, height: height, margin: 0pt, footer: none, place(picture))

#let spaced(body) = block(width: 100%, spacing: 1.1 * gap, body)

#let kept(body, width, most, surely-fits) = if surely-fits {
  block(width: 100%, breakable: false, body)
} else {
  context block(width: 100%, breakable: measure(body, width: width).height > most, body)
}

// A label that runs into the opening paragraph, or else stays with what follows it. An opening that is a function places it.
#let opened(label, opening, rest) = {
  if opening == none { block(sticky: true, label) } else if type(opening) == function { opening(label) } else {
    // In large print a task may have to break, but not straight after its question.
    if zoom > 1 { block(width: 100%, spacing: gap, sticky: rest != [], par(label + opening)) } else { par(label + opening) }
  }
  rest
}

#let beside(body, width, figure) = block(
  width: 100%,
  breakable: false,
  grid(columns: (1fr, width), column-gutter: gutter, body, figure),
)

// On the side that lines start from.
#let inward(amount) = if text.dir == rtl { (right: amount) } else { (left: amount) }

#let question(number, opening, rest) = {
  let digits = text(fill: white, weight: 700, size: if number < 100 { 1em } else { 0.8em }, str(number))
  let badge = box(width: task-indent - 9pt, fill: accent, radius: 3pt, outset: (y: 4pt * zoom), align(center, digits))
  context pad(..inward(task-indent), opened(h(-task-indent) + badge + h(9pt), opening, rest))
}

#let task(question, after) = {
  // Where a page has few lines, a question that waited for its answer would leave much of it empty.
  let waits = after != none and area-height > 40 * body-size
  block(width: 100%, above: 1.8 * gap, below: if after == none { 1.5 * gap } else { gap }, sticky: waits, question)
  if after != none { context block(width: 100%, inset: inward(task-indent), above: 1.2 * gap, below: 1.5 * gap, after) }
}

#let aside(kind, label, may-break, opening, rest) = {
  let frame = block.with(width: 100%, breakable: may-break, spacing: 1.2 * gap)
  if kind == "quote" {
    let body = if opening == none { rest } else { opened(none, opening, rest) }
    return frame(stroke: 0.8pt * zoom + accent, radius: 3pt, inset: (x: aside-indent, y: 10pt * zoom), body)
  }
  let (rule, label) = (
    hint: (0.8pt * zoom + muted, strong(label)),
    answer: (3pt + accent, accented(strong(label))),
    notes: ((paint: muted, thickness: 1.5pt, dash: (0pt, 3.5pt), cap: "round"), strong(emph(label))),
  ).at(kind)
  set text(size: notes-size) if kind == "notes"
  context frame(stroke: inward(rule), inset: inward(aside-indent) + (y: 1pt), outset: (y: 2.5pt), opened(label + " ", opening, rest))
}

// Each line is a block, so that a long space can break.
#let space(lines, is-ruled) = block(width: 100%, above: 3pt, below: 1.2 * gap, for _ in range(lines) {
  block(width: 100%, height: pitch, spacing: 0pt, breakable: false, stroke: if is-ruled { (bottom: writing-line) })
})

// Strips share their edges, so that one cut parts two.
#let strips(lines) = spaced({
  let cut = (paint: muted, thickness: 0.7pt * zoom, dash: (4pt, 3pt))
  set par(leading: 0.6em)
  set grid.cell(breakable: false)
  grid(
    columns: (2 * gutter * zoom, 1fr),
    align: (center + horizon, std.start + horizon),
    inset: (x, _) => if x == 0 { (y: 10pt * zoom) } else { (x: gutter / 2, y: 6pt * zoom) },
    stroke: (y: cut),
    grid.vline(x: 0, stroke: cut),
    grid.vline(x: 2, stroke: cut),
    ..lines.flatten(),
  )
})

#let pictures(width, cells) = {
  let caption(words) = if words != none { block(above: 7pt * zoom, text(size: caption-size, fill: muted, words)) }
  let cells = cells.map(((picture, words)) => picture + caption(words))
  align(center, if cells.len() == 1 { cells.first() } else {
    grid(columns: (width,) * cells.len(), column-gutter: gutter, ..cells)
  })
}

#let tabled(is-form, size, rows-may-break, widths, aligns, head, cells) = {
  set text(size: size)
  set par(leading: 0.55em)
  set table.cell(breakable: rows-may-break)
  let capital = 0.714 * size
  let rules(x, y) = if is-form {
    (rest: 0.6pt * zoom + muted, top: if y == 1 { 1.2pt * zoom + ink } else { 0.6pt * zoom + muted })
  } else {
    (top: if y <= 1 { 0.8pt * zoom + ink } else { 0.4pt * zoom + faint }, bottom: 0.8pt * zoom + ink)
  }
  align(center, table(
    columns: widths,
    align: aligns.map(it => it + if is-form { horizon } else { top }),
    stroke: rules,
    inset: (x: padding, y: if is-form { (pitch - capital) / 2 } else { 0.55em }),
    table.header(..head.map(strong)),
    ..cells.map(cell => if cell == [] { block(height: capital) } else { cell }),
  ))
}

#let listing(code) = block(width: 100%, stroke: 0.5pt + faint, radius: 2pt, inset: 0.7em, {
  set par(leading: 0.55em)
  raw(block: true, code)
})
