import { z } from 'zod'
import { laneNumber, maxBowlers, personName } from '../lanes'
import { maxLanes } from '../settings'
import { minutesPerDay } from './calendar'

const dayMessage = 'Choose a date from 2000 to 2099.'
export const businessDay = z.iso.date(dayMessage).startsWith('20', dayMessage)

const lengthMessage = 'The length is from 5 minutes to 24 hours.'
export const lengthMinutes = z.int(lengthMessage).min(5, lengthMessage).max(minutesPerDay, lengthMessage)

const peopleMessage = `The number of people is from 1 to ${maxLanes * maxBowlers}.`
export const headCount = z
  .int(peopleMessage)
  .min(1, peopleMessage)
  .max(maxLanes * maxBowlers, peopleMessage)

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

export const partyName = personName.refine((name) => name !== '', 'Type a name for the party.')

export const details = z.object({
  name: partyName,
  phone: z.string().trim().max(30, 'A phone number is at most 30 characters.').default(''),
  note: z.string().trim().max(200, 'A note is at most 200 characters.').default(''),
  headCount: headCount.nullable().default(null),
})
export type Details = z.output<typeof details>

const weeksMessage = 'A booking repeats for 1 to 52 weeks.'
export const weeks = z.int(weeksMessage).min(1, weeksMessage).max(52, weeksMessage)
