import type { z } from 'zod'
import { minuteMs } from '../../../shared/time'
import { perform, systemCaller, type Call, type Services } from '../../ipc'
import { formats, framesPerLine, randomLine, seededRandom } from '../../scoring'
import { readPriceList } from '../billing'
import { createLanes, type LaneAction, type StoredLine } from '../lanes'
import { createLedger } from '../ledger'
import { createSettings } from '../settings'

/** Runs a call's handler directly, with its schema's defaults. */
export function use<Input extends z.ZodType, Output>(
  call: Call<Input, Output>,
  input: z.input<Input>,
): Output {
  return perform(call, input, systemCaller)
}

/** Roughly the skill at which a random line scores this average. */
export const skillFor = (average = 0): number => (average - 82) / 135

/** The lanes' and the ledger's own code, on a clock that can be set to any day of the demo's past. */
export function createStage(real: Services) {
  const nowMs = real.clock.now()
  const services: Services = { ...real, clock: { now: (): number => stage.atMs } }
  const settings = createSettings(services)
  const lanes = createLanes(services, settings)
  const ledger = createLedger(services, settings, () => readPriceList(services.store))
  const random = seededRandom(300)

  /** Bowls so many frames from the start of a visit. In an unfinished game the first two are a frame ahead. */
  function bowl(
    action: LaneAction,
    held: readonly number[],
    frameCount: number,
    skillOf: (bowler: StoredLine) => number,
  ): void {
    for (let bowled = 0; bowled < frameCount; bowled += framesPerLine) {
      const frames = Math.min(framesPerLine, frameCount - bowled)
      if (bowled > 0) for (const lane of held) lanes.seating.addGame(action, lanes.read.onLane(lane))
      const squads = held.map((lane) => lanes.read.onLane(lane).bowlers)
      for (const [index, bowler] of squads.flatMap((bowlers) => [...bowlers.entries()])) {
        if (bowler.presence !== 'here') continue
        const reached = frames + (frames < framesPerLine && index < 2 ? 1 : 0)
        action.setFrames(bowler, randomLine(formats[bowler.format], skillOf(bowler), random, reached))
      }
      stage.atMs += frames * (squads[0]?.length ?? 0) * minuteMs
    }
  }

  const stage = { nowMs, atMs: nowMs, services, settings, lanes, ledger, random, bowl }
  return stage
}

export type Stage = ReturnType<typeof createStage>
