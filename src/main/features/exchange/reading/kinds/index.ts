import type { Format } from '../../../../scoring'
import {
  isZip,
  textOf,
  textSheet,
  workbookSheets,
  type Sheet,
  type Source,
} from '../../../../spreadsheets/reading'
import { findHeader } from '../tables/header-row'
import { suggestionFor } from '../tables/labels'
import { isJson, jsonSheet } from './json'

/** Where a database begins: at the start on Android, and after a preface on iOS. */
const databaseStart = (source: Source): number | undefined =>
  [0, 4096].find((at) => at < source.size && source.read(at, 16).toString('latin1') === 'SQLite format 3\0')

/** `Maria: 81 6/ X` is YAML too, so it takes a list under a key, or keys that are columns' labels. */
function isYaml(source: Source): boolean {
  const [opening = ''] = textOf(source)
  const lines = opening
    .slice(0, 8192)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .slice(0, 60)
    .filter((line) => !/^\s*(#|$)|^(---|\.\.\.|%YAML.*)\s*$/.test(line))
  const keys = lines.map((line) => /^\s*(?:- +\{?)?["']?([^:"',]{1,40})["']?:(?: |$)/.exec(line)?.[1])
  if (!keys.some(Boolean) || lines.slice(0, -1).some((line, at) => !keys[at] && !/^(\s|- |-$)/.test(line)))
    return false
  const labels = keys.flatMap((key) => (key && !/\d/.test(key) && suggestionFor(key)) || [])
  const hasList = lines.some(
    (line, at) =>
      (/^\s*- /.test(line) && lines[at - 1]?.trimEnd().endsWith(':')) ||
      /^\s*\S+: \[(\d{2,3}, ?\d{3}|\d{3}, ?\d\d)/.test(line),
  )
  const isNested = lines.some((line, at) => keys[at] && /^(\s+|- )\S/.test(line))
  const areAllLabels =
    labels.length > keys.length / 2 &&
    labels.some(({ meaning }) => meaning === 'total' || meaning === 'marks') &&
    new Set(labels).size > 1
  return hasList || (isNested && labels.length > 0) || areAllLabels
}

/** The sheets of a workbook, of JSON or of text. */
export function plainSheets(source: Source): Sheet[] {
  if (isZip(source)) return workbookSheets(source)
  return [isJson(source) ? jsonSheet(source) : textSheet(source, findHeader)]
}

/** Any file as sheets. Its kind is told from its bytes, never its name, and only that kind's parser is loaded. */
export async function sheetsIn(source: Source, format: Format): Promise<Sheet[]> {
  if (isZip(source)) return plainSheets(source)
  const start = databaseStart(source)
  if (start !== undefined) return [(await import('./pinpal')).pinPalSheet(source, start, format)]
  return !isJson(source) && isYaml(source)
    ? [(await import('./yaml')).yamlSheet(source)]
    : plainSheets(source)
}
