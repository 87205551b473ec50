// The schemas of what several features take, each with the message that an attendant sees.
// A page imports only types from here, to keep zod out of its bundle.
import { z } from 'zod'
import { maxBowlers, maxCents, maxLanes } from './limits'
import { maxNameLength, tidyName } from './names'
import { minutesPerDay } from './time/units'

export const wholeNumber = (least: number, most: number, message: string): z.ZodInt =>
  z.int(message).min(least, message).max(most, message)

/** A whole number, with a refusal that names the field and its range. */
export const wholeField = (what: string, least: number, most: number): z.ZodInt =>
  wholeNumber(least, most, `${what} is a whole number from ${least} to ${most.toLocaleString('en')}.`)

export const id = z.int().positive()
export const laneNumber = z.int('A lane is a whole number.').min(1, 'Lanes are numbered from 1.')
export const onLane = z.object({ lane: laneNumber })

export const personName = z
  .string()
  .transform(tidyName)
  .refine((text) => [...text].length <= maxNameLength, `A name is at most ${maxNameLength} characters.`)

export const requiredName = (message: string) => personName.refine((name) => name !== '', message)

export const partyName = requiredName('Type a name for the party.')

const mostPeople = maxLanes * maxBowlers
export const headCount = wholeNumber(1, mostPeople, `Say how many people there are, from 1 to ${mostPeople}.`)

const dayMessage = 'Choose a date from 2000 to 2099.'
export const businessDay = z.iso.date(dayMessage).startsWith('20', dayMessage)

export const lengthMinutes = wholeNumber(5, minutesPerDay, 'The length is from 5 minutes to 24 hours.')

const amountMessage = 'An amount is a number from zero up.'
export const cents = z.int(amountMessage).min(0, amountMessage).max(maxCents, 'That amount is too large.')
