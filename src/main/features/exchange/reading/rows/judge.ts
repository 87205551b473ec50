import { perfectScore, type Format } from '../../../../scoring'
import { couldBeDate } from '../dates'
import { isFault, notAGame, quoted, type Fault } from '../outcome'
import type { Plan } from '../plan'
import { summaryWording } from '../words'
import { fields, type RowReading } from './draft'
import { createFooters } from './footers'

/** Tells the rows that sum up games from the games, by their words, their numbers and their place. */
export function createJudge({ surroundings, notation }: Plan, format: Format) {
  const footers = createFooters()
  const expected = fields.filter((field) => surroundings[field].from === 'own')
  let last: 'game' | 'break' | 'summary' = 'game'
  /** A title such as `Averages`, under which nothing is a game until the next caption or header. */
  let section: string | undefined
  let gamesHaveDecimals = false
  let ballsTotal: number | undefined

  function objection({
    drafts: [draft],
    labels,
    numbers,
    hasDecimals,
    isCertain,
  }: RowReading): Fault | undefined {
    if (isCertain || !draft) return undefined
    if (section) return notAGame(`It stands under ${quoted(section)}, and is not a game.`)
    const label = labels.find((each) => summaryWording(each) === 'sure')
    if (label) return notAGame(`${quoted(label)} sums up other rows, and is not a game.`)
    const [result] = draft.results
    if (result && !isFault(result) && result.total === ballsTotal && !draft.bowler && !draft.date)
      return notAGame('It holds the running totals of the game above.')
    const isIncomplete = expected.some((field) => !draft[field])
    if (last === 'summary' && isIncomplete && !draft.bowler)
      return notAGame('It is part of the summary above it.')
    const name = draft.bowler && labels.includes(draft.bowler) ? draft.bowler : ''
    // A dated row of one person's log has nobody else's games to sum up.
    if (!name && !isIncomplete && couldBeDate(draft.date) && labels.includes(draft.date)) return undefined
    if (
      numbers.filter((number) => Number(number) > perfectScore(format)).length >
      Math.max(1, numbers.length / 2)
    )
      return notAGame(
        `Its scores are over ${perfectScore(format)}, so it is taken for a total of other rows.`,
      )
    // A footer has no date of its own, so there a word that may be a name is one.
    const wording =
      name && labels.includes(draft.date) && couldBeDate(draft.date)
        ? null
        : summaryWording(name || (labels[0] ?? ''))
    const figure = footers.figureIn({
      numbers,
      name,
      wording,
      isUnlike: isIncomplete || (hasDecimals === true && !gamesHaveDecimals),
      isApart: last !== 'game',
    })
    return figure && notAGame(`It holds the ${figure} of the rows above, and is not a game.`)
  }

  return {
    /** Something other than a game has come between two rows. */
    part(): void {
      if (last === 'game') last = 'break'
    },

    beginSection(title?: string): void {
      section = title
      last = 'break'
    },

    objection(reading: RowReading): Fault | undefined {
      const fault = objection(reading)
      if (fault) last = 'summary'
      return fault
    },

    accept({ drafts: [draft], numbers, hasDecimals = false, isCertain }: RowReading): void {
      gamesHaveDecimals = hasDecimals
      const [result] = draft?.results ?? []
      ballsTotal =
        notation && isCertain && result && !isFault(result) && result.game ? result.total : undefined
      if (numbers.length > 0) footers.add(numbers, draft?.bowler ?? '', draft?.date ?? '', last !== 'game')
      last = 'game'
    },
  }
}
