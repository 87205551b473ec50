import type { LaneReport, ReportedEntry, StopFigures } from '../../../main/features/lane-log'
import { numberText } from '../../../shared/locale'
import { dayAndTime, minuteMs, shortDay, type InZone } from '../../../shared/time'
import { counted } from '../../../shared/wording'
import type { TextTable } from '../reports/text-table'

const count = (value: number | null): string => (value === null ? '–' : numberText(value))

function downText(ms: number): string {
  const minutes = Math.round(ms / minuteMs)
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export const periodText = ({ from, to }: LaneReport): string => `${shortDay(from)} – ${shortDay(to)}`

export const logSummary = ({ stops, downMs, frames, framesPerStop }: StopFigures): string =>
  [
    counted(stops, 'stop'),
    `${downText(downMs)} down`,
    `${counted(frames, 'frame')} bowled`,
    framesPerStop !== null && `${counted(framesPerStop, 'frame')} between stops`,
  ]
    .filter(Boolean)
    .join(' · ')

export const lanesTable = ({ lanes }: LaneReport): TextTable => ({
  heading: 'By lane',
  columns: [
    { label: 'Lane', percent: 8 },
    { label: 'Commonest cause', percent: 32 },
    ...['Stops', 'Down', 'Frames', 'Frames between stops'].map((label) => ({ label, isNumber: true })),
  ],
  rows: lanes.map(({ lane, usualCause, stops, downMs, frames, framesPerStop }) => [
    String(lane),
    usualCause ?? '',
    count(stops),
    downMs > 0 ? downText(downMs) : '–',
    count(frames),
    count(framesPerStop),
  ]),
})

export const causesTable = ({ causes }: LaneReport): TextTable => ({
  heading: 'By cause',
  columns: [
    { label: 'Cause', percent: 60 },
    { label: 'Times', isNumber: true },
    { label: 'Down', isNumber: true },
  ],
  rows: causes.map(({ name, count: times, downMs }) => [name, count(times), downText(downMs)]),
})

export const stopsTable = (centre: InZone, entries: readonly ReportedEntry[]): TextTable => ({
  heading: 'Stops',
  columns: [
    { label: 'When', percent: 21 },
    { label: 'Lane', percent: 6 },
    { label: 'Cause', percent: 25 },
    { label: 'Fix', percent: 22 },
    { label: 'Down', isNumber: true },
    { label: 'Frames since', isNumber: true },
  ],
  rows: entries.map(({ atMs, lane, causeName, note, fix, allDownMs, isStillOut, framesSince }) => [
    dayAndTime(centre, atMs),
    String(lane),
    [causeName, note].filter(Boolean).join(': '),
    isStillOut ? 'Still out of service' : fix,
    downText(allDownMs),
    count(framesSince),
  ]),
})
