import type { Row } from '../../../../spreadsheets/reading'
import { couldBeDate, datesWithin } from '../dates'
import type { Heading } from '../tables/column'
import { captionOf } from './captions'
import { fields, type Draft, type Field, type Given } from './draft'
import type { Surroundings } from './surroundings'

/** Passes names and dates down from the rows that have them to the rows that do not. */
export function createCarrier(surroundings: Surroundings, given: Given) {
  const follows = (field: Field): boolean => {
    const { from } = surroundings[field]
    return from === 'none' ? !given[field] : from === 'column' || from === 'captions'
  }
  const carried = fields.filter((field) => surroundings[field].from === 'column')
  const followed = fields.filter(follows)
  /** By field, for each group of columns. */
  const above: Record<Field, string[]> = { bowler: [], date: [] }
  const captioned = { bowler: '', date: '' }
  for (const field of fields)
    if (surroundings[field].from === 'captions') captioned[field] = surroundings[field].title?.text ?? ''

  let headings: readonly Heading[] = []

  return {
    takeHeadings: (later: readonly Heading[]): void => void (headings = later),

    /** Takes what a row without games has to pass on, and says whether that is all that it is for. */
    takeCaption({ number, cells }: Row, drafts: readonly Draft[]): boolean {
      const caption = captionOf(cells)
      const name = drafts[0]?.bowler ?? ''
      const isNamed = name !== '' && datesWithin(name).length === 0 && cells.includes(name)
      let isTaken = false
      for (const field of fields) {
        const { from, title } = surroundings[field]
        if (number === title?.row) {
          isTaken = true
          continue
        }
        if (!followed.includes(field)) continue
        const written = drafts[0]?.[field] ?? ''
        const inColumn =
          from === 'column' &&
          (field === 'bowler' ? isNamed : couldBeDate(written) || /\d[-/.]\d/.test(written))
        const text = inColumn ? written : from === 'column' && field === 'bowler' ? undefined : caption[field]
        // Words that are no name may still be the next bowler's, whose games must not go to the last.
        const isUnclear =
          field === 'bowler' && from === 'captions' && !caption.date && /^\D{1,30}$/.test(cells.join(''))
        if (!text && !isUnclear) continue
        captioned[field] = text ?? ''
        above[field] = []
        isTaken ||= Boolean(text) && from !== 'none'
      }
      return isTaken && (!isNamed || carried.includes('bowler'))
    },

    fillIn(drafts: readonly Draft[]): void {
      drafts.forEach((draft, group) => {
        if (headings[group]) Object.assign(draft, headings[group])
        for (const field of carried) if (draft[field]) above[field][group] = draft[field]
        draft.bowler ||= above.bowler[group] ?? captioned.bowler
        draft.date ||= above.date[group] ?? captioned.date
      })
    },
  }
}
