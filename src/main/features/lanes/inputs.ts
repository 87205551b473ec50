import { z } from 'zod'
import { id, personName } from '../../../shared/inputs'
import { maxBakerTeam } from '../../../shared/limits'
import { formatIds, lastFrame } from '../../scoring'

export const onLine = z.object({ lineId: id })

const handicapMessage = 'A handicap is a whole number from −100 to 300.'

const ownOptions = z.object({
  regularId: id.nullable().optional(),
  bumpers: z.boolean().optional(),
  handicap: z.int(handicapMessage).min(-100, handicapMessage).max(300, handicapMessage).optional(),
  format: z.enum(formatIds).optional(),
})

const bakerMessage = 'A Baker team is two to six bowlers.'

export const bowlerOptions = ownOptions.extend({
  /** Those who share the line, in their order. The line's own name is then the team's. */
  baker: z
    .array(ownOptions.pick({ regularId: true, handicap: true }).extend({ name: personName }))
    .min(2, bakerMessage)
    .max(maxBakerTeam, bakerMessage)
    .optional(),
})

/** A blank name becomes "Bowler 3", or "Team 3". */
export const newBowler = bowlerOptions.extend({ name: personName })
export type NewBowler = z.output<typeof newBowler>

const gamesMessage = 'The number of games is from 1 to 30.'
export const gameCount = z.int(gamesMessage).min(1, gamesMessage).max(30, gamesMessage)

export const visitOptions = z.object({
  party: personName.default(''),
  format: z.enum(formatIds).optional(),
  scoring: z.enum(['live', 'paper']).default('live'),
  plannedGames: gameCount.nullable().default(null),
  framesPerTurn: z.literal([1, 2]).default(1),
})
export type VisitOptions = z.output<typeof visitOptions>

export const entry = z.union([
  z.object({ pins: z.union([z.int().min(0).max(99), z.enum(['X', '/'])]), foul: z.boolean().optional() }),
  z.object({ standing: z.int().min(0).max(1023), foul: z.boolean().optional() }),
])

export const frameIndex = z.int().min(0).max(lastFrame)

/** One box on a sheet. `frame` and `position` count from 0. */
export const place = z.object({ lineId: id, frame: frameIndex, position: z.int().min(0).max(2) })
export type Place = z.output<typeof place>
