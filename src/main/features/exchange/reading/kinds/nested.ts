import { encodeLine, framesPerLine, pinSet, type Line } from '../../../../scoring'
import {
  cellFrom,
  headOf,
  labelledSheet,
  maxColumns,
  tidy,
  UnusableFile,
  type Row,
  type Sheet,
} from '../../../../spreadsheets/reading'
import { couldBeDate } from '../dates'
import { numberIn } from '../games/totals'
import { suggestionFor } from '../tables/labels'
import { hasRole } from '../tables/meanings'
import { announcesSummary, couldBeName, remembering } from '../words'

// JSON and YAML as a table: a row for each innermost record, with the fields of the records around it.

type Fields = ReadonlyMap<string, string>
type Tree = Readonly<Record<string, unknown>>

/** Stands for a record that could not be parsed. */
export const unparsed = Symbol('unparsed')

const maxDepth = 32

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function textOf(value: unknown): string {
  if (Array.isArray(value))
    return value
      .flat()
      .map((each) => (typeof each === 'object' ? '' : textOf(each)))
      .join(' ')
      .trim()
  return typeof value === 'object' ? '' : tidy(String(value)).trim()
}

const meaningOf = remembering((key) => suggestionFor(key)?.meaning ?? null)

const isScoreKey = (key: string): boolean => hasRole(meaningOf(key), 'score') || meaningOf(key) === 'series'
const holdsScore = (fields: Fields): boolean =>
  [...fields].some(([key, text]) => text !== '' && isScoreKey(key))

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

/** The balls in a frame's or a ball's own record, such as `{"rolls": [8, 1]}`, `{"ball1": 8}` or `{"pins": 8}`. */
function ballsIn(value: unknown, depth = 0): string {
  if (depth > 3) return ''
  if (Array.isArray(value))
    return value
      .map((each) => ballsIn(each, depth + 1))
      .join(' ')
      .trim()
  if (!isTree(value)) return textOf(value)
  const keys = Object.keys(value)
  const balls = keys.filter(
    (key) => ['ball', 'marks'].includes(meaningOf(key) ?? '') || /^(first|second|third)$/i.test(key),
  )
  const count = keys.filter((key) => /^(pins|pinfall|count|mark|pins_?down)$/i.test(key)).slice(0, 1)
  const chosen = (balls.length > 0 ? balls : count).map((key) => value[key])
  return ballsIn(chosen, depth)
}

const areRunningTotals = (list: readonly unknown[]): boolean =>
  list.length === framesPerLine &&
  Number(list[0]) <= 30 &&
  Number(list.at(-1)) > 30 &&
  list.every((total, at) => Number(total) >= Number(list[at - 1] ?? 0))

/** Whether a list is one of games, as totals or as balls, rather than one game's balls or frames. */
function listsGames(key: string, list: readonly unknown[]): boolean {
  if (
    !/^$|games|scores|rounds|series|results|totals|lines|strings|^(pins|weeks)$/i.test(key) ||
    /frame|running|cumul|^(prev|past|recent)|h(andi|d)?ca?p/i.test(key)
  )
    return false
  const texts = list.map(textOf).filter(Boolean)
  const scores = texts.map((text) => numberIn(text) ?? 0)
  const games = texts.filter(
    (text, at) => (scores[at] ?? 0) >= 20 || text.length >= 12 || /\b\d{3}\b/.test(text),
  )
  const areFrames = texts.some((text) => /^(X+|\d\/.?)$/i.test(text) && text.length < 4)
  return !areFrames && !areRunningTotals(list) && games.length > texts.length / 2
}

/** What a key says itself, as in `{"2026-01-06": {"Orla": [141, 163]}}`. */
function fieldInKey(key: string, parent: string, tree: Tree): [string, string] | null {
  if (meaningOf(key) && !/^(player|bowler) ?\d$/i.test(key)) return null
  if (/\d\D+\d/.test(key) && couldBeDate(key)) return ['date', key]
  const isPerson =
    /^(players|bowlers)$/i.test(parent) || (/^\p{Lu}/u.test(key) && !/^(teams|leagues)$/i.test(parent))
  const isNamed = (): boolean =>
    Object.keys(tree)
      .slice(0, 50)
      .some((each) => each !== key && meaningOf(each) === 'bowler' && !/\d/.test(each))
  return isPerson && couldBeName(key) && !isNamed() ? ['name', key] : null
}

/** A `name` inside one of these is not a bowler's. */
const otherThings =
  /^(league|team|event|tournament|cent(re|er)|house|alley|venue|location|season|session|week|ball|pattern|match|opponent)e?s?$/i

function* recordsOf(value: unknown, key: string, around: Fields, depth: number): Generator<Fields> {
  if (depth > maxDepth)
    throw new UnusableFile('too-large', `The file is nested deeper than the limit of ${maxDepth} levels.`)
  if (isTree(value)) return yield* treeRecords(value, key, around, depth)
  const isList = (list: unknown[]): boolean =>
    list.length === 0 ||
    list.some(isTree) ||
    listsGames(key, list) ||
    (depth === 0 && list.some(Array.isArray) && list.length > framesPerLine + 2)
  if (Array.isArray(value) && isList(value)) {
    for (const item of value)
      // As in a table, a 0 among a series' games was not bowled.
      if (item !== null && item !== 0) yield* recordsOf(item, isTree(item) ? key : 'games', around, depth + 1)
    return
  }
  const text = textOf(value)
  yield new Map(around).set(numberIn(text) === null || Array.isArray(value) ? 'rolls' : 'score', text)
}

function* treeRecords(tree: Tree, parent: string, around: Fields, depth: number): Generator<Fields> {
  const own = new Map<string, string>()
  const branches: { key: string; value: unknown; field: [string, string] | null }[] = []
  for (const [key, value] of Object.entries(tree)) {
    const isList = Array.isArray(value)
    const field = typeof value === 'object' || depth > 0 ? fieldInKey(key, parent, tree) : null
    if (isList && key !== 'frames' && areRunningTotals(value)) continue
    if (key === 'detail' && isList) own.set(key, detailText(value))
    else if (key === 'baker' && (isList || value === null))
      own.set('Baker order', isList ? value.map(textOf).join('; ') : '')
    else if (isList && /^frames$/i.test(key) && value.some((each) => typeof each === 'object'))
      for (const [at, frame] of value.slice(0, 12).entries()) own.set(`Frame ${at + 1}`, ballsIn(frame))
    else if (isList && meaningOf(key) === 'marks' && value.some(isTree)) own.set(key, ballsIn(value))
    else if (
      field &&
      (typeof value === 'object' ||
        (/^(scores|results|players|bowlers|games|)$/i.test(parent) && !Object.keys(tree).some(meaningOf)))
    )
      branches.push({ key: '', value, field })
    else if (isTree(value) || (isList && (value.some(isTree) || listsGames(key, value)))) {
      const repeats =
        announcesSummary(key.replace(/([a-z])([A-Z])|_/g, '$1 $2')) || /^(winner|best|high(est)?)$/i.test(key)
      if (!repeats || (key === 'totals' && isList && !value.some(isTree)))
        branches.push({ key, value, field: null })
    } else own.set(key === 'name' && otherThings.test(parent) ? `${parent} title` : key, textOf(value))
  }
  if (branches.length === 0) return yield around.size === 0 ? own : new Map([...around, ...own])

  // A record such as `"player": {"name": "Orla"}` holds no games, but says something about those beside it.
  const holdGames = branches.filter(({ key, value, field }) => {
    const records = field ? null : headOf(recordsOf(value, key, new Map(), depth + 1))
    if (!records || (records.some(holdsScore) && !(isTree(value) && holdsScore(own)))) return true
    const isBowler = meaningOf(key) === 'bowler'
    const prefix = isBowler || /^(meta|info|session)/i.test(key) ? '' : `${key} id `
    for (const [inner, text] of (isTree(value) && records[0]) || [])
      own.set(isBowler && inner === 'name' ? key : prefix + inner, text)
    return false
  })
  const isWrapper = depth === 0 && !holdsScore(own) && branches.some(({ value }) => Array.isArray(value))
  if (holdGames.length === 0 && !isWrapper) return yield new Map([...around, ...own])
  // A total beside a list of games is their sum.
  const passed = new Map([...around, ...[...own].filter(([key]) => !isScoreKey(key))])
  for (const { key, value, field } of holdGames.length > 0 ? holdGames : branches)
    yield* recordsOf(value, key, field ? new Map(passed).set(...field) : passed, depth + 1)
}

/** The records in these values as a table, with a column for each field. A record's row is its place among them. */
export function nestedSheet(values: () => Iterable<unknown>): Sheet {
  function* records(): Generator<Fields | null> {
    for (const value of values()) {
      try {
        if (value === unparsed) yield null
        else if (value !== null) yield* recordsOf(value, '', new Map(), 0)
      } catch (error) {
        // A `detail` that is not in the form of an export's.
        if (!(error instanceof TypeError)) throw error
        yield null
      }
    }
  }
  const keys = new Set(headOf(records()).flatMap((fields) => [...(fields?.keys() ?? [])]))
  // As Lanedesk prints them, `frames` are running totals, and `marks` say less than `detail`.
  const isRedundant = (key: string): boolean =>
    (key === 'frames' && keys.has('marks')) || (key === 'marks' && keys.has('detail'))
  const labels = [...keys].slice(0, maxColumns).filter((key) => !isRedundant(key))

  return labelledSheet(labels, function* (): Generator<Row> {
    let number = 0
    for (const fields of records()) {
      number++
      if (fields) yield { number, cells: labels.map((label) => cellFrom(fields.get(label) ?? '')) }
      else yield { number, cells: [], flaw: 'This game is not valid JSON, or not in the form of an export.' }
    }
  })
}
