import { splitWords, type Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { datesWithin } from '../dates'
import { isBalls } from '../games/line'
import { contentsOf } from './contents'
import { findHeader, headerFrom, maxRowsAbove, type Header } from './header-row'
import { suggestionFor } from './labels'

const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean)

/** A row of dates, right above scores. Where it has a blank, the label is that of the header just above it. */
function datedHeader(format: Format, head: readonly Row[], labelled: Header | null): Header | null {
  const end = labelled?.rows.at(-1)
  for (const [at, row] of head.slice(0, maxRowsAbove).entries()) {
    // Above a header, dates are a title's or a heading's. Well below one, they are data.
    if (end && row.number < end.number) continue
    if (end && row !== end && head[at - 1] !== end) return null
    const dated = row.cells.flatMap((cell, index) =>
      index > 0 && datesWithin(cell).length === 1 ? [index] : [],
    )
    const isNamed = row.cells.some((cell) => suggestionFor(cell)?.meaning === 'bowler')
    if (dated.length < (isNamed ? 1 : 2) || row.cells.some((cell) => /^(\d+|X)$/i.test(cell))) continue
    if (dated.some((index) => labelled?.suggestions[index]?.frame)) return null
    const scored = dated.filter((index) => contentsOf(format, head.slice(at + 1), index).holdGames())
    if (scored.length < Math.min(2, dated.length)) continue
    const over = end && end !== row ? labelled : null
    const width = Math.max(row.cells.length, over?.labels.length ?? 0)
    const labels = Array.from(
      { length: width },
      (_, index) => row.cells[index] || (over?.labels[index] ?? ''),
    )
    return headerFrom([...(over?.rows ?? []), row], labels)
  }
  return null
}

/** A row of words above rows of numbers is a header, even if none of its labels is known. */
function unknownHeader(format: Format, head: readonly Row[]): Header | null {
  const isWords = (label: string): boolean => {
    const words = splitWords(label)
    return (
      /\p{L}/u.test(label) &&
      words.length <= 5 &&
      words.filter((word) => isBalls(format, word)).length <= words.length / 2
    )
  }
  const at = head.findIndex((row) => filledIn(row).length > 1)
  const [first, rest] = [head[at], head.slice(at + 1)]
  if (
    !first ||
    !filledIn(first).every(isWords) ||
    head.slice(0, at).some((row) => !filledIn(row).every(isWords))
  )
    return null
  const sameWidth = rest.filter(({ cells }) => cells.length === first.cells.length)
  return sameWidth.length > rest.length / 2 ? headerFrom([first], first.cells) : null
}

/** The header of the first table among these rows, if it has one. */
export function headerOf(format: Format, head: readonly Row[]): Header | null {
  const labelled = findHeader(head)
  return datedHeader(format, head, labelled) ?? labelled ?? unknownHeader(format, head)
}
