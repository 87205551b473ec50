import { z } from 'zod'
import { headCount, id, partyName } from '../../../shared/inputs'
import { maxBowlers } from '../../../shared/limits'
import { anyoneAtDesk, attendant, command, query, refuse, type Services } from '../../ipc'
import { actionKind, type Action, type ActionKind, type Changes, type Table } from '../../store'
import { nameId } from '../lanes'
import type { Eraser } from '../regulars'
import { forecast, likelyLaneCount, type Start } from './forecast'
import { likelyLengthMs, readHabits } from './habits'
import { readOutlook } from './outlook'
import type { FloorParts } from './parts'

interface WaitingRow {
  id: number
  nameId: number
  headCount: number
  laneCount: number
  sinceMs: number
  businessDay: string
}

export const waitingTable: Table<WaitingRow> = { name: 'waiting' }

export interface WaitingParty extends Pick<WaitingRow, 'id' | 'headCount' | 'laneCount' | 'sinceMs'> {
  readonly name: string
  /** Null while too few lanes are in service. */
  readonly start: Start | null
  /** Its lanes are free now. */
  readonly isReady: boolean
}

const addKind = actionKind('add-waiting', { role: 'attendant' })
const removeKind = actionKind('remove-waiting', { role: 'attendant' })

const subject = 'waiting'
const maxParties = 50

const lanesMessage = 'The number of lanes is a whole number from 1.'

/** Today's parties that are waiting for lanes, in order of arrival. */
export function createWaiting(services: Services, parts: FloorParts) {
  const { store, journal, clock } = services
  const { settings } = parts

  const parties = (): Omit<WaitingParty, 'start' | 'isReady'>[] =>
    store.all(
      `SELECT waiting.id, text AS name, headCount, laneCount, sinceMs FROM waiting
       JOIN names ON names.id = nameId WHERE businessDay = ? ORDER BY waiting.id`,
      settings.today(),
    )

  function list(): WaitingParty[] {
    const queue = parties()
    if (queue.length === 0) return []
    const habits = readHabits(store)
    const starts = forecast(
      readOutlook(services, parts),
      queue.map(({ headCount, laneCount }) => ({
        laneCount,
        lengthMs: likelyLengthMs(habits, headCount, laneCount),
      })),
    )
    return queue.map((party, index) => {
      const start = starts[index] ?? null
      return { ...party, start, isReady: start !== null && start.atMs <= clock.now() }
    })
  }

  const get = (partyId: number): WaitingParty =>
    list().find(({ id }) => id === partyId) ?? refuse('not-found', 'That party is not waiting any more.')

  function remove(action: Changes, partyId: number): void {
    action.remove(waitingTable, get(partyId).id)
  }

  function act<Result>(kind: ActionKind, work: (action: Action) => Result): Result {
    return journal.record(kind, (action) => {
      action.touch(subject)
      return work(action)
    })
  }

  const erase: Eraser = {
    table: waitingTable,
    label: 'Waiting party',
    clear: (id) => void store.run('DELETE FROM waiting WHERE id = ?', id),
  }

  return {
    erase,
    list,
    get,
    remove,
    count: (): number => parties().length,
    calls: {
      waiting: query({ input: z.void(), access: anyoneAtDesk, run: list }),

      addWaiting: command({
        input: z.object({
          name: partyName,
          headCount,
          laneCount: z.int(lanesMessage).min(1, lanesMessage).nullable().default(null),
        }),
        access: attendant,
        run({ name, headCount, laneCount: asked }) {
          const house = settings.get().laneCount
          const laneCount = asked ?? Math.min(house, likelyLaneCount(headCount))
          if (laneCount > house) refuse('no-such-lane', `The centre has only ${house} lanes.`)
          if (headCount > laneCount * maxBowlers) {
            refuse('too-many-bowlers', `A lane takes at most ${maxBowlers} bowlers.`)
          }
          if (parties().length >= maxParties) refuse('list-full', `At most ${maxParties} parties can wait.`)
          const sinceMs = clock.now()
          const row = { headCount, laneCount, sinceMs, businessDay: settings.businessDay(sinceMs) }
          return get(
            act(addKind, (action) => action.insert(waitingTable, { ...row, nameId: nameId(store, name) })),
          )
        },
      }),

      removeWaiting: command({
        input: z.object({ id }),
        access: attendant,
        run: ({ id }) => act(removeKind, (action) => remove(action, id)),
      }),

      undoWaiting: command({
        input: z.void(),
        access: attendant,
        run() {
          const entry = journal.next([subject], 'undo')
          if (!entry || journal.step(entry, 'undo')) refuse('nothing-to-undo', 'There is nothing to undo.')
        },
      }),
    },
  }
}

export type Waiting = ReturnType<typeof createWaiting>
