import { z } from 'zod'
import { day, type Condition } from './filter'

export const sort = z.enum(['newest', 'oldest', 'highest', 'lowest'])
export type Sort = z.output<typeof sort>

/** A line's place in every order. `visitId` is 0 for an imported line. */
export const position = z.object({ total: z.int(), businessDay: day, visitId: z.int(), id: z.int() })
export type Position = z.output<typeof position>

export const isByScore = (sort: Sort): boolean => sort === 'highest' || sort === 'lowest'
export const isDescending = (sort: Sort): boolean => sort === 'newest' || sort === 'highest'

const byDate = ['businessDay', 'visitId', 'id'] as const
const keysOf = (sort: Sort): readonly (keyof Position)[] => (isByScore(sort) ? ['total', ...byDate] : byDate)

export const orderBy = (sort: Sort): string =>
  keysOf(sort)
    .map((key) => `lines.${key} ${isDescending(sort) ? 'DESC' : 'ASC'}`)
    .join(', ')

/** The order of the history, for `ORDER BY`. Within a day, a visit's lines stay together. */
export const newestFirst = orderBy('newest')

export function comparing(sort: Sort): (a: Position, b: Position) => number {
  return (a, b) => {
    const key = keysOf(sort).find((each) => a[each] !== b[each])
    return key ? (a[key] > b[key] === isDescending(sort) ? -1 : 1) : 0
  }
}

/** The lines that follow a position. Its first key stands alone as well, for an index to start from. */
export function following(sort: Sort, after: Position | undefined): Condition {
  if (!after) return { where: '1', parameters: {} }
  const keys = keysOf(sort)
  const sign = isDescending(sort) ? '<' : '>'
  const columns = keys.map((key) => (key === 'visitId' ? 'coalesce(lines.visitId, 0)' : `+lines.${key}`))
  const values = keys.map((key) => `@after_${key}`)
  return {
    where: `lines.${keys[0]} ${sign}= ${values[0]} AND (${columns.join(', ')}) ${sign} (${values.join(', ')})`,
    parameters: Object.fromEntries(keys.map((key) => [`after_${key}`, after[key]])),
  }
}

/** The position beyond every line of this one's visit. */
export const pastVisit = (sort: Sort, line: Position): Position => ({
  ...line,
  id: isDescending(sort) ? 0 : Number.MAX_SAFE_INTEGER,
})
