import { splitWords, type Format } from '../../../../scoring'
import { datesWithin, isDate, numbering } from '../dates'
import { isBalls } from '../games/line'
import { suggestionFor } from '../tables/labels'
import { couldBeName, isMonth } from '../words'

// A caption is a title, a tab's name, or a row without scores: words that may say who bowled, or when.

export interface Caption {
  readonly bowler?: string
  /** The name follows a label such as `Bowler:`, so it is no guess. */
  readonly isLabelled?: boolean
  readonly date?: string
}

const withoutNumbers = (text: string, dates: readonly string[]): string =>
  dates
    .reduce((rest, date) => rest.replace(date, ','), text.replace(numbering, ','))
    .replace(/\b(19|20)\d\d([-/–]\d{2,4})?\b|\b\d\d?:\d\d( ?[ap]m)?/gi, ',')

/** Whether a line among games is only words, a date, or a count of something else such as `Week 3`. */
export function isCaption(format: Format, text: string): boolean {
  if (text.length > 120 || /\d\D+\d\D+\d\D+\d\D+\d\D+\d\D+\d/.test(text)) return false
  // Here `9/1` is a frame.
  const dates = datesWithin(text).filter((date) => isDate(date) || /\p{L}/u.test(date))
  const rest = withoutNumbers(text, dates)
  const isMark = (word: string): boolean =>
    /\d|^X+$/i.test(word) || (/[/-]./.test(word) && isBalls(format, word))
  const words = splitWords(rest.replaceAll(':', ' '))
  const marks = words.filter((word) => isBalls(format, word))
  return !words.some(isMark) && (marks.length < 3 ? marks.length < words.length || rest !== text : false)
}

const aboutScores =
  /^(scores?|games|results) (for|of) |(['’]s)?( (bowling|scores?|score ?sheet|games|results|log|record|history|season))+$/gi

/** With nothing to say that it is a name, it has to be written like one. */
const looksLikeName = (text: string): boolean =>
  couldBeName(text) &&
  text.length > 1 &&
  !isMonth(text) &&
  !suggestionFor(text) &&
  (!/^\p{Ll}| \p{Ll}{4}/u.test(text) || !text.includes(' '))

/** What these cells say about the games after them. */
export function captionOf(cells: readonly string[]): Caption {
  const text = cells.filter(Boolean).join(': ')
  if (text.length > 200) return {}
  const dates = cells.flatMap(datesWithin)
  const isOtherDate =
    /\b(print|export|generat|updat|creat|born|birth|as of|since|from|until|start|next)/i.test(text)
  const date = dates.length === 1 && !isOtherDate ? dates[0] : undefined
  const rest = withoutNumbers(text, dates)
  const parts = rest
    .split(/[:;|()\t#=*]|,(?! \p{L}+$)|(?:^| )[-–—]+(?: |$)/u)
    .map((part) => part.replace(/^[\s,]+|[\s,]+$/g, ''))
    .filter(Boolean)
  const label = parts.findIndex((part) => {
    const suggestion = suggestionFor(part)
    return suggestion?.meaning === 'bowler' && !suggestion.isDoubtful
  })
  const named = label < 0 ? undefined : parts[label + 1]
  if (named && !/^all$/i.test(named)) return { bowler: named, isLabelled: true, date }
  // After another label, as in `League: Night Ferry`, stands something else.
  const isLabel = (part = ''): boolean =>
    /^(league|team|cent(re|er)|house|venue|location|event|club|notes?)$/i.test(part)
  const names = parts
    .filter((_, at) => !isLabel(parts[at - 1]))
    .map((part) => part.replace(aboutScores, ''))
    .filter(looksLikeName)
  // A word in a cell beside a date is a remark on that day.
  const isRemark = isOtherDate || (dates.length > 0 && cells.filter(Boolean).length > 1)
  return { bowler: names.length === 1 && !isRemark ? names[0] : undefined, date }
}
