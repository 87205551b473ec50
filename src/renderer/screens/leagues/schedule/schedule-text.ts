import type { WeekView } from '../../../../main/features/leagues'
import { isDay } from '../../../../shared/time'

type League = Pick<WeekView, 'teams' | 'schedule'>

export interface TypedWeek {
  readonly weekId: number
  readonly number: number
  readonly day?: string
  /** By team id. Left out on a line that gives only a date. */
  readonly pairs?: [number, number | null][]
}

const pairing = /(\d+|bye)\s*(?:[-–—]|vs?\.?)\s*(\d+|bye)/gi
const isoDay = /\d{4}-\d\d-\d\d/

/**
 * Reads a week a line, by team numbers: `12: 1-2 3-4 5-bye`, perhaps with a date as 2026-03-06. A line with no
 * week's number follows the one before. The number after the last team's is the bye, as printed schedules have it.
 */
export function readSchedule(
  text: string,
  { teams, schedule }: League,
): { weeks: TypedWeek[]; problem: string | null } {
  const weeks: TypedWeek[] = []
  const stop = (problem: string) => ({ weeks, problem })
  let number = Math.min(...schedule.map((week) => week.number)) - 1
  for (const line of text
    .split('\n')
    .filter((each) => each.trim() && !/^\s*(week\s+date|date|lanes?)\b/i.test(each))) {
    const day = isoDay.exec(line)?.[0]
    const undated = line.replace(isoDay, ' ')
    const sides = [...undated.matchAll(pairing)].map(([, odd, even]) =>
      [odd, even].map((each) => Number(each) || 0),
    )
    const rest = /^\s*(?:week\s*)?(\d+)?[\s:.,;]*$/i.exec(undated.replace(pairing, ' '))
    if (!rest || (sides.length === 0 && !day))
      return stop(`“${line.trim()}” is not understood. Write a week as 12: 1-2 3-4.`)
    number = rest[1] ? Number(rest[1]) : number + 1
    const week = schedule.find((each) => each.number === number)
    const unknown = sides.flat().find((each) => each > teams.length + (teams.length % 2))
    if (day && !isDay(day)) return stop(`${day} is not a date.`)
    if (unknown) return stop(`Week ${number}: there is no team ${unknown}.`)
    if (weeks.some((each) => each.number === number)) return stop(`Week ${number} is there twice.`)
    // A league that is taken over pastes its whole season, with the weeks that it bowled elsewhere.
    if (!week && schedule.every((each) => each.number > number)) continue
    if (!week) return stop(`The season has no week ${number}.`)
    const pairs = sides.flatMap((numbers): [number, number | null][] => {
      const [odd, even] = numbers.flatMap((each) => teams[each - 1]?.id ?? [])
      return odd ? [[odd, even ?? null]] : []
    })
    weeks.push({ weekId: week.id, number, ...(day && { day }), ...(pairs.length > 0 && { pairs }) })
  }
  return { weeks, problem: null }
}
