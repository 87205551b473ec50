import { z } from 'zod'
import { businessDay, headCount, laneNumber, lengthMinutes, partyName } from '../../../shared/inputs'
import { maxLanes } from '../../../shared/limits'
import { minutesPerDay } from '../../../shared/time'

const timeMessage = 'Choose a starting time.'

export const period = z.object({
  day: businessDay,
  /** By the clock on the wall, so that a weekly booking keeps its hour when summer time begins. */
  startMinute: z
    .int(timeMessage)
    .min(0, timeMessage)
    .max(minutesPerDay - 1, timeMessage),
  minutes: lengthMinutes,
})
export type Period = z.output<typeof period>

export const slot = period.extend({ lanes: z.array(laneNumber).min(1, 'Choose a lane.').max(maxLanes) })
export type Slot = z.output<typeof slot>

export const details = z.object({
  name: partyName,
  phone: z.string().trim().max(30, 'A phone number is at most 30 characters.').default(''),
  note: z.string().trim().max(200, 'A note is at most 200 characters.').default(''),
  headCount: headCount.nullable().default(null),
})
export type Details = z.output<typeof details>

const weeksMessage = 'A booking repeats for 1 to 52 weeks.'
export const weeks = z.int(weeksMessage).min(1, weeksMessage).max(52, weeksMessage)
