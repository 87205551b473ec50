import { z } from 'zod'
import { onLane } from '../../../shared/inputs'
import { dayMs } from '../../../shared/time'
import { attendant, command, refuse } from '../../ipc'
import type { LaneAction, LanesContext } from './context'
import { kinds } from './kinds'
import { outagesTable } from './records/rows'

/** Lanes out of service. A party may stay on one while it is mended, or be transferred off it. */
export function createOutages({ act, read, store, clock, settings }: LanesContext) {
  /**
   * Now, unless the clock was set back: an outage must not begin or end within a stay that has been billed.
   * A stay more than a day ahead was timed by a wrong clock, and is not waited for.
   */
  function outageTime(lane: number): number {
    const now = clock.now()
    const sql = 'SELECT max(toMs) AS atMs FROM stays WHERE lane = ? AND toMs < ?'
    return Math.max(now, store.get<{ atMs: number | null }>(sql, lane, now + dayMs)?.atMs ?? 0)
  }

  function begin(action: LaneAction, lane: number, reason: string): number {
    settings.requireLane(lane)
    if (read.outage(lane)) refuse('lane-out', `Lane ${lane} is out of service already.`)
    action.onLane(lane)
    return action.insert(outagesTable, { lane, reason, fromMs: outageTime(lane), toMs: null })
  }

  function end(action: LaneAction, lane: number): number {
    const outage = read.outage(lane) ?? refuse('lane-in-service', `Lane ${lane} is in service.`)
    action.update(outagesTable, outage.id, { toMs: Math.max(outage.fromMs, outageTime(lane)) })
    action.onLane(lane)
    return outage.id
  }

  return {
    begin,
    end,
    calls: {
      takeOutOfService: command({
        input: onLane.extend({ reason: z.string().trim().max(60, 'A reason is at most 60 characters.') }),
        access: attendant,
        run: ({ lane, reason }) => void act(kinds.outOfService, (action) => begin(action, lane, reason)),
      }),
      returnToService: command({
        input: onLane,
        access: attendant,
        run: ({ lane }) => void act(kinds.inService, (action) => end(action, lane)),
      }),
    },
  }
}
