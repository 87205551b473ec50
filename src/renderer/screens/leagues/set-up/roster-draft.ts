import type { BowlerRecord, Team } from '../../../../main/features/leagues'
import { fold, tidyName } from '../../../../shared/names'

const highNames = [
  'carriedHighGame',
  'carriedHighSeries',
  'carriedHighGameWithHandicap',
  'carriedHighSeriesWithHandicap',
] as const
type Highs<Value> = Record<(typeof highNames)[number], Value>

const eachHigh = <Value>(valueOf: (high: keyof Highs<Value>) => Value): Highs<Value> =>
  Object.fromEntries(highNames.map((high) => [high, valueOf(high)])) as Highs<Value>

/** None is a blank field on screen, and a zero in the league. */
export const highsOf = (holder?: BowlerRecord | Team): Highs<number | null> =>
  eachHigh((high) => holder?.[high] || null)
export const withZeros = (typed: Highs<number | null>): Highs<number> => eachHigh((high) => typed[high] ?? 0)

const figuresOf = (bowler?: BowlerRecord) => ({
  divisionId: bowler?.divisionId ?? null,
  enteringAverage: bowler?.enteringAverage ?? null,
  carriedPins: bowler?.carriedPins || null,
  carriedGames: bowler?.carriedGames || null,
  ...highsOf(bowler),
})

/** One row of a roster while it is being typed. */
export interface Draft extends ReturnType<typeof figuresOf> {
  name: string
  /** Whose row it was when the dialog opened. */
  readonly was: BowlerRecord | undefined
  /** The member that the name is, if it is one's. */
  isId: number | undefined
  change: 'rename' | 'replace' | null
}

export const draftOf = (bowler?: BowlerRecord): Draft => ({
  ...figuresOf(bowler),
  name: bowler?.name ?? '',
  was: bowler,
  isId: bowler?.id,
  change: null,
})

/** A name that is nobody's in the league stands where someone's was. Only the typist knows whether it is the same person. */
export const isTypedOver = ({ name, was, isId }: Draft): boolean =>
  was !== undefined && isId === undefined && tidyName(name) !== ''

/** Someone who is in the league already brings their figures along, and takes them away again. */
export function typeName(row: Draft, name: string, bowlers: readonly BowlerRecord[]): void {
  const known = bowlers.find((each) => fold(each.name) === fold(tidyName(name)))
  if (known?.id !== row.isId)
    Object.assign(row, figuresOf(known ?? (row.change === 'rename' ? row.was : undefined)))
  Object.assign(row, { name, isId: known?.id })
}

export function choose(row: Draft, change: Draft['change']): void {
  if (change === 'rename' || row.change === 'rename')
    Object.assign(row, figuresOf(change === 'rename' ? row.was : undefined))
  row.change = change
}

/** Null for a vacancy. A change of capitals or accents is a renaming too. */
export function personOf(row: Draft) {
  const { name, was, isId, change, divisionId, enteringAverage } = row
  const isRespelt = was !== undefined && isId === was.id && tidyName(name) !== was.name
  const renames = isRespelt || (isTypedOver(row) && change === 'rename') ? was?.id : null
  const carried = {
    carriedPins: row.carriedPins ?? 0,
    carriedGames: row.carriedGames ?? 0,
    ...withZeros(row),
  }
  return tidyName(name) === '' ? null : { name, renames, divisionId, enteringAverage, ...carried }
}
