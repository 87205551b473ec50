import { perfectScore, type Format } from '../../../../scoring'
import { couldBeDate } from '../dates'
import { totalsOf } from '../games/series'
import { notAGame, quoted, type Fault } from '../outcome'
import type { Plan } from '../plan'
import { isGhost, isHandicap, summaryWording } from '../words'
import { fields, hasGames, type Draft, type RowReading } from './draft'
import { createFooters } from './footers'

export interface Ruling {
  readonly fault?: Fault
  /** It is a bowler's for all that can be told, but this speaks against it. */
  readonly doubt?: string
}

/** Whether a row was rejected on the weight of the evidence, so that someone may know better. */
export const mayBeBowlers = ({ message }: Fault): boolean =>
  /^It (holds the \w+ of the rows|stands under)/.test(message)

const against = (why: string): Ruling => ({ fault: notAGame(why) })

/** The label that says outright that a row sums up others. A bowler called Won or Count scores more. */
function summaryLabel({ labels, numbers }: RowReading): string | undefined {
  const isCount = (label: string): boolean =>
    /\b(won|count)$/i.test(label) && numbers.every((each) => Number(each) < 60)
  return labels.find((label) => summaryWording(label) && (summaryWording(label) === 'sure' || isCount(label)))
}

/** Tells the rows that sum up games from the games, by their words, their numbers and their place. */
export function createJudge({ surroundings, notation }: Plan, format: Format) {
  const footers = createFooters()
  const expected = fields.filter((field) => surroundings[field].from === 'own')
  let last: 'game' | 'break' | 'summary' = 'game'
  /** A title such as `Averages`, under which nothing is a game until the next caption or header. */
  let section: string | undefined
  /** The last row of games, with the name and date that it was given. */
  let above: RowReading | undefined

  /** Whether the row is the one above with a handicap added to each game, and says so or has no name or date. */
  function addsHandicap(draft: Draft, { numbers }: RowReading, cells: readonly string[]): boolean {
    const earlier = above?.drafts[0]
    if (!earlier || fields.some((field) => draft[field] && draft[field] !== earlier[field])) return false
    const isSaid = cells.some((cell) => cell.length < 16 && isHandicap(cell))
    if (!isSaid && (draft.bowler || draft.date || !earlier.bowler || last !== 'game')) return false
    const gains = numbers.flatMap((number, at) => (number ? number - (above?.numbers[at] ?? 0) : []))
    const [least, count] = isSaid ? [0, 2] : [2, 3]
    return gains.length >= count && gains.every((gain) => gain === gains[0] && gain >= least)
  }

  function rule(reading: RowReading, cells: readonly string[], next?: RowReading): Ruling {
    const { drafts, labels, numbers, hasDecimals, isCertain } = reading
    const [draft] = drafts
    if (isCertain || !draft) return {}
    const name = draft.bowler && labels.includes(draft.bowler) ? draft.bowler : ''
    const isDated = labels.includes(draft.date) && couldBeDate(draft.date)
    // A summary is about the bowlers above it, so a newcomer's dated row is none.
    if (section && !(name && isDated && !footers.knows(name)))
      return against(`It stands under ${quoted(section)}, and is not a game.`)
    const label = summaryLabel(reading)
    if (label) return against(`${quoted(label)} sums up other rows, and is not a game.`)
    const isUnmarked = notation && above?.isCertain && !draft.bowler && !draft.date
    if (isUnmarked && totalsOf(draft.results)[0] === totalsOf(above?.drafts[0]?.results ?? [])[0])
      return against('It holds the running totals of the game above.')
    if (addsHandicap(draft, reading, cells))
      return against('It repeats the games of the rows above with a handicap added.')
    const isIncomplete = expected.some((field) => !draft[field])
    if (last === 'summary' && isIncomplete && !draft.bowler)
      return against('It is part of the summary above it.')
    // A dated row of one person's log has nobody else's games to sum up.
    if (!name && !isIncomplete && isDated) return {}
    const perfect = perfectScore(format)
    if (numbers.filter((number) => Number(number) > perfect).length > Math.max(1, numbers.length / 2)) {
      const message = `Its scores are over ${perfect}, so it is taken for a total of other rows.`
      return { fault: { code: hasGames(reading) ? 'not-a-game' : 'invalid-total', message } }
    }
    const goesOn = next && !next.isBare && [draft.date, ''].includes(next.drafts[0]?.date ?? '')
    const found = footers.figureIn({
      numbers,
      name,
      label: name || (labels[0] ?? ''),
      isDated,
      isUnlike: isIncomplete || (hasDecimals === true && !above?.hasDecimals),
      isApart: last !== 'game',
      next: goesOn && !summaryLabel(next) ? next : undefined,
    })
    if (found?.isFooter)
      return against(
        `It holds the ${found.figure} of the rows above, so ${name ? quoted(name) : 'it'} is taken for a footer.`,
      )
    if (found) return { doubt: `equals the ${found.figure} of the rows above` }
    return isGhost(name) ? { doubt: `${quoted(name)} may stand for a vacancy` } : {}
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

    rule(reading: RowReading, cells: readonly string[], next?: RowReading): Ruling {
      const ruling = rule(reading, cells, next)
      if (ruling.fault) last = 'summary'
      return ruling
    },

    accept(reading: RowReading): void {
      above = reading
      const { bowler = '', date = '' } = reading.drafts[0] ?? {}
      if (reading.numbers.length > 0) footers.add(reading.numbers, bowler, date, last !== 'game')
      last = 'game'
    },
  }
}
