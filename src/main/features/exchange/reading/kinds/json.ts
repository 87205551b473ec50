import {
  maxRowLength,
  rowTooLong,
  textOf,
  UnusableFile,
  type Sheet,
  type Source,
} from '../../../../spreadsheets/reading'
import { suggestionFor } from '../tables/labels'
import { hasRole } from '../tables/meanings'
import { nestedSheet, unparsed } from './nested'

/** The `version` of the JSON that is exported, and the newest that can be read. */
export const exportVersion = 1

/** The field that holds the list of games, up to its opening bracket. */
const listField = /"(games|players|bowlers|results|data)"\s*:\s*$/
const opensList = /"games"\s*:\s*\[|"(players|bowlers|results|data)"\s*:\s*\[\s*\{/

/** Without the comments or the Markdown fence that pasted JSON may come in. */
const unwrapped = (text: string): string =>
  text.replace(/^\s*(?:(?:\/\/|#|```)[^\n]*\n\s*)*/, '').replace(/```\s*$/, '')

function opening(source: Source): string {
  const [piece = ''] = textOf(source)
  return unwrapped(piece.slice(0, 4096))
}

export const isJson = (source: Source): boolean => /^(\{\s*["}]|\[\s*[{[\]])/.test(opening(source))

/** The text of each game: the objects in the `games` array, in a top-level array, or one after another. */
function* gameTexts(source: Source, isWrapped: boolean): Generator<string> {
  let depth = 0
  let gameDepth = isWrapped ? -1 : opening(source).startsWith('[') ? 1 : 0
  let isInString = false
  let isEscaped = false
  let count = 0
  let held = ''
  for (const piece of textOf(source)) {
    let from = 0
    for (let at = 0; at < piece.length; at++) {
      const letter = piece[at]
      if (isInString) {
        isInString = isEscaped || letter !== '"'
        isEscaped = !isEscaped && letter === '\\'
      } else if (letter === '"') isInString = true
      else if (letter === '{' || letter === '[') {
        if (depth === 1 && isWrapped && listField.test((held + piece.slice(from, at)).slice(-200)))
          gameDepth = 2
        else if (depth === gameDepth) [held, from] = ['', at]
        depth++
      } else if ((letter === '}' || letter === ']') && --depth <= gameDepth) {
        if (depth < gameDepth) gameDepth = -1
        else {
          const text = held + piece.slice(from, at + 1)
          if (text.length > maxRowLength) throw rowTooLong(count + 1)
          count++
          yield text
        }
      }
    }
    const isInGame = gameDepth >= 0 && depth > gameDepth
    held = isInGame ? held + piece.slice(from) : piece.slice(-200)
    if (held.length > maxRowLength) throw rowTooLong(count + 1)
  }
  if (depth !== 0 || isInString) throw new UnusableFile('damaged', 'The JSON is damaged or cut short.')
}

/** Up to this size a file is parsed whole, so that its games can be at any depth. */
const maxWholeBytes = 4 * 1024 * 1024

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return unparsed
  }
}

/** A spreadsheet's rows as lists, of which the first holds the labels, become records. */
function withLabels(list: readonly unknown[]): readonly unknown[] {
  const [labels] = list
  const isHeader =
    Array.isArray(labels) && labels.some((label) => hasRole(suggestionFor(`${label}`)?.meaning, 'name'))
  if (!isHeader || !list.every(Array.isArray) || labels.some((label) => /^\d+$/.test(`${label}`))) return list
  return list
    .slice(1)
    .map((row) => Object.fromEntries(labels.map((label, at) => [label, (row as unknown[])[at] ?? null])))
}

/** JSON as a table. A large file, or one with a slip in it, is parsed a record of its outermost list at a time. */
export function jsonSheet(source: Source): Sheet {
  const start = opening(source)
  const isWrapped = start.startsWith('{') && opensList.test(start)
  if (isWrapped && Number(/^\{\s*"version"\s*:\s*(\d+)\s*,\s*"games"/.exec(start)?.[1]) > exportVersion)
    throw new UnusableFile(
      'wrong-kind',
      'This export comes from a newer Lanedesk. Update this one to read it.',
    )
  const whole = source.size > maxWholeBytes ? unparsed : parsed(unwrapped([...textOf(source)].join('')))
  if (whole !== unparsed) return nestedSheet(() => (Array.isArray(whole) ? withLabels(whole) : [whole]))
  return nestedSheet(function* () {
    for (const text of gameTexts(source, isWrapped)) yield parsed(text)
  })
}
