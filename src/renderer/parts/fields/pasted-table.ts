// What a league's teams and a tournament's entries have in common when they are pasted from a spreadsheet.
import { fold, tidyName } from '../../../shared/names'

const headings = {
  team: /^team( name)?$/,
  first: /^(first|given)( ?name)?$|^fore ?name$/,
  last: /^(last|family)( ?name)?$|^sur ?name$/,
  bowler: /^((full|bowler|player) )?names?$|^(bowler|player)s?$/,
  average: /^((entering|book|league|bowler|player) )?(average|avg|ave)$/,
  division: /^div(ision)?$/,
}

export type Column = keyof typeof headings

/** What a heading says its column holds. `bowlerWord` means a bowler in this kind of list only, such as "partner". */
export function columnOf(heading: string, bowlerWord: string): Column | undefined {
  const words = tidyName(fold(heading).replace(/[\d.:]/g, '')).replace(bowlerWord, 'bowler')
  const column = (Object.keys(headings) as Column[]).find((each) => headings[each].test(words))
  // "Team 1" is a team's name.
  return column === 'team' && /\d/.test(heading) ? undefined : column
}

/** Tabs, else semicolons, else commas. */
export const delimiterIn = (line: string): string => ['\t', ';'].find((mark) => line.includes(mark)) ?? ','

/** Quotes keep a cell whole, and stay on it. */
export const cellsOf = (line: string, delimiter = delimiterIn(line)): string[] =>
  line.split(new RegExp(`${delimiter}(?=(?:[^"]*"[^"]*")*[^"]*$)`)).map((cell) => cell.trim())

export const unquoted = (cell: string): string =>
  cell.replace(/^"(.*)"$/, (_, text: string) => text.replaceAll('""', '"'))

export const isNameSuffix = (text: string): boolean => /^(jr|sr|ii|iii|iv)\.?$/i.test(text)

/** `Lee, Ann` is Ann Lee, and `Al Ruiz, Jr.` stays in its order. */
export function givenNameFirst(name: string): string {
  const [last = '', first = '', ...more] = name.split(/\s*,\s*/)
  return (isNameSuffix(first) ? [last, first, ...more] : [first, last, ...more]).join(' ').trim()
}
