import { encodeLine, pinSet, type Line } from '../../../scoring'
import {
  cellFrom,
  headOf,
  joined,
  maxColumns,
  maxRowLength,
  rowTooLong,
  textOf,
  tidy,
  UnusableFile,
  type Row,
  type Sheet,
  type Source,
} from '../../../spreadsheets/reading'

/** The `version` of the JSON that is exported, and the newest that can be read. */
export const exportVersion = 1

/** The field that holds the list of games, up to its opening bracket. */
const listField = /"(games|players|bowlers|results|data)"\s*:\s*$/
const opensList = /"games"\s*:\s*\[|"(players|bowlers|results|data)"\s*:\s*\[\s*\{/

function opening(source: Source): string {
  const [piece = ''] = textOf(source)
  return piece
    .slice(0, 4096)
    .replace(/^\ufeff/, '')
    .trimStart()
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

interface ExportedFrame {
  readonly balls: readonly { pins: number; foul?: true; split?: true; standing?: number[] }[]
  readonly state?: 'missed' | 'owing'
}

/** An export's `detail`, in the form that its spreadsheets have. */
function detailText(frames: readonly ExportedFrame[]): string {
  const line: Line = frames.map(({ balls, state }) => ({
    state,
    balls: balls.map(({ standing, ...ball }) => ({
      ...ball,
      ...(standing && { standing: pinSet(standing) }),
    })),
  }))
  return `{${encodeLine(line)}}`
}

function cellText(value: unknown): string {
  if (Array.isArray(value)) return value.flat().map(cellText).join(' ').trim()
  return typeof value === 'object' ? '' : tidy(String(value)).trim()
}

function fieldsOf(text: string): Map<string, string> | null {
  try {
    const fields = Object.entries(JSON.parse(text.startsWith('[') ? `{"rolls":${text}}` : text) as object)
    return new Map(
      fields.map(([key, value]) => [
        key,
        key === 'detail' && Array.isArray(value) ? detailText(value) : cellText(value),
      ]),
    )
  } catch {
    return null
  }
}

/** JSON as a table, with a column for each field. A game's row is its place in the list. */
export function jsonSheet(source: Source): Sheet {
  const start = opening(source)
  const isWrapped = start.startsWith('{') && opensList.test(start)
  if (isWrapped && Number(/^\{\s*"version"\s*:\s*(\d+)/.exec(start)?.[1]) > exportVersion) {
    throw new UnusableFile(
      'wrong-kind',
      'This export comes from a newer Lanedesk. Update this one to read it.',
    )
  }
  const keys = headOf(gameTexts(source, isWrapped)).flatMap((text) => [...(fieldsOf(text)?.keys() ?? [])])
  // As Lanedesk prints them, `frames` are running totals, and `marks` say less than `detail`.
  const isRedundant = (key: string): boolean =>
    (key === 'frames' && keys.includes('marks')) || (key === 'marks' && keys.includes('detail'))
  const labels = [...new Set(keys)].slice(0, maxColumns).filter((key) => !isRedundant(key))

  function* rows(): Generator<Row> {
    let number = 0
    for (const text of gameTexts(source, isWrapped)) {
      const fields = fieldsOf(text)
      number++
      if (fields) yield { number, cells: labels.map((label) => cellFrom(fields.get(label) ?? '')) }
      else
        yield {
          number,
          cells: [cellFrom(text)],
          flaw: 'This game is not valid JSON, or not in the form of an export.',
        }
    }
  }

  return { name: '', isDelimited: false, labels, rows, lines: () => joined(rows()) }
}
