import type { Entry, FormatTotals, HistoryFilter, Sort } from '../../../main/features/history'
import type { VisitView } from '../../../main/features/lanes'
import type { FormatId } from '../../../main/scoring'
import { shortDay, timeOf, timeRange, minuteText } from '../../../shared/time'
import { capitalised, counted } from '../../../shared/wording'
import { centre } from '../../centre.svelte'

export const sortLabels: Readonly<Record<Sort, string>> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  highest: 'Highest game first',
  lowest: 'Lowest game first',
}

export type FormatNames = readonly { readonly id: FormatId; readonly name: string }[]

export const formatName = (formats: FormatNames, format: FormatId): string =>
  formats.find(({ id }) => id === format)?.name ?? format

export const timeOfDay = (minute: number | null): string => (minute === null ? '' : minuteText(minute))

export const joined = (parts: readonly unknown[]): string => parts.filter(Boolean).join(' · ')

/** A range in words, or nothing when it has neither end. */
export function rangeText<End>(
  from: End | undefined,
  to: End | undefined,
  show: (end: End) => string,
): string {
  if (from === undefined) return to === undefined ? '' : `up to ${show(to)}`
  if (to === undefined) return `from ${show(from)}`
  return from === to ? show(from) : `${show(from)} to ${show(to)}`
}

/** What a filter asks for, to head a printed list. */
export function filterText(filter: HistoryFilter, formats: FormatNames, regularName: string): string {
  const labelled = (label: string, range: string): string => range && `${label} ${range}`
  const text = joined([
    filter.deleted && 'deleted games',
    filter.regularId && regularName,
    filter.text && `“${filter.text}”`,
    rangeText(filter.from, filter.to, shortDay),
    labelled('begun', rangeText(filter.fromMinute, filter.toMinute, timeOfDay)),
    filter.lane && `lane ${filter.lane}`,
    labelled('party size', rangeText(filter.minParty, filter.maxParty, String)),
    filter.format && formatName(formats, filter.format),
    labelled('scores', rangeText(filter.minScore, filter.maxScore, String)),
  ])
  return text ? capitalised(text) : 'All games'
}

/** One phrase a format: "120 games, average 142, high 255". */
export function totalsText(totals: readonly FormatTotals[], formats: FormatNames): string[] {
  return totals.map(({ format, games, average, high }) => {
    const figures = average === null ? '' : `, average ${average}, high ${high}`
    return `${totals.length > 1 ? `${formatName(formats, format)}: ` : ''}${counted(games, 'game')}${figures}`
  })
}

export const noteLabels: Readonly<Record<NonNullable<Entry['note']>, string>> = {
  playing: 'On a lane',
  blank: 'To type up',
  imported: 'Imported',
  corrected: 'Corrected',
}

export function visitTimes({ fromMs, toMs }: VisitView): string {
  if (fromMs === null) return ''
  return toMs === null ? `since ${timeOf(centre, fromMs)}` : timeRange(centre, fromMs, toMs)
}
