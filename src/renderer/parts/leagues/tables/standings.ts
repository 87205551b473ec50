import type { WeekView } from '../../../../main/features/leagues'

/** The tables to show, latest first. The whole season's comes last, and has no title where it is the only one. */
export function tablesOf({ parts, standings }: WeekView): WeekView['parts'] {
  if (parts.length === 1) return parts
  return [...parts.toReversed(), { title: parts.length > 0 ? 'Whole season' : '', standings }]
}
