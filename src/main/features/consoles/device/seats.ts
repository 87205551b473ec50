import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { minuteMs } from '../../../../shared/time'
import { job, refuse, type Access, type Caller, type Connection, type Target } from '../../../ipc'
import type { ActionKind } from '../../../store'
import { laneKinds } from '../../lanes'
import type { ConsolesContext } from '../context'
import { devicesTable, type DeviceRow } from '../rows'
import { holderOf, isSameToken } from '../tokens'
import { createScopes, type Scope } from './scope'

export const fromConsole: Access = { from: ['console'], role: 'anyone' }

/** The target of a call that names no squad. */
export const nothingNamed = (): Target => ({})

/** All that a console can ever do to the history, whatever a call of its own might try. */
const bowlersKinds = new Set<ActionKind>([
  laneKinds.ball,
  laneKinds.fix,
  laneKinds.skip,
  laneKinds.choose,
  laneKinds.addBowler,
  laneKinds.editBowler,
  laneKinds.reorder,
  laneKinds.nextGame,
  laneKinds.scoreLive,
])

const mostPhonesACode = 40
const mostWaitingToPair = 32
const pairingCodeMs = 10 * minuteMs

/** A connection that has shown its token. */
export interface Seat {
  /** As of the last view that it was sent. A call works it out afresh. */
  scope: Scope
  /** Its view is out of date, for a reason that can wait for the next second. */
  isStale: boolean
}

interface Pairing {
  readonly code: string
  readonly atMs: number
  /** Once the desk has typed the code. */
  token?: string
}

const ended = (): never => refuse('ended', 'This code does not work any more. Please ask at the desk.')

/** Which device each console's connection is, and those that wait to be paired. */
export function createSeats(context: ConsolesContext) {
  const { rows, tokens, clock, unjournalled, session } = context
  const { scopeOf, lanesOfSquad } = createScopes(context)
  const seats = new Map<Connection, Seat>()
  const pairings = new Map<Connection, Pairing>()
  /** When each device was last connected, since this desk opened. */
  const leftAtMs = new Map<number, number>()
  const state = { hasChanged: false, demoSquadId: null as number | null }

  function presentScope(connection: Connection): Scope | null {
    const seat = seats.get(connection)
    return seat ? scopeOf(rows.device(seat.scope.device.id)) : null
  }

  function phoneFor(squadId: number, phoneId: string, caller: Caller): DeviceRow | undefined {
    const scanned = { squadId, edition: rows.editionOf(squadId), keyId: tokens.keyId() }
    const all = rows.phonesOf(squadId)
    const phones = all.filter(({ edition, keyId }) => edition === scanned.edition && keyId === scanned.keyId)
    const known = phones.find((phone) => phone.phoneId === phoneId)
    if (known) return known
    if (phones.length >= mostPhonesACode)
      refuse('ended', 'Too many phones have used this code. Please ask at the desk for a new one.')
    return context.write(caller, () => {
      rows.setCode(squadId)
      const name = `Phone ${all.length + 1}`
      return rows.device(unjournalled.insert(devicesTable, { ...scanned, kind: 'phone', name, phoneId }))
    })
  }

  function deviceFor(token: string, phoneId: string, caller: Caller): DeviceRow | undefined {
    const { holder, id } = holderOf(token) ?? ended()
    if (holder === 'd') return isSameToken(token, tokens.sign('d', id)) ? rows.device(id) : undefined
    const isGood = isSameToken(token, context.squadToken(id)) && lanesOfSquad(id) !== null
    return isGood ? phoneFor(id, phoneId, caller) : undefined
  }

  function leave(connection: Connection): void {
    const seat = seats.get(connection)
    // A phone's entry would never be read again once its party has left.
    if (leftAtMs.size > 4096) leftAtMs.delete(leftAtMs.keys().next().value ?? 0)
    if (seat) leftAtMs.set(seat.scope.device.id, clock.now())
    if (seats.delete(connection)) state.hasChanged = true
    pairings.delete(connection)
  }

  /** From here on the gate holds the connection to its own squads, and the pipeline to what bowlers may do. */
  function seat(connection: Connection, scope: Scope): void {
    leave(connection)
    seats.set(connection, { scope, isStale: false })
    state.hasChanged = true
    Object.assign(connection, {
      deviceId: scope.device.id,
      mayDo: (kind) => bowlersKinds.has(kind),
      mayTouch: ({ squadId }) =>
        squadId === undefined || presentScope(connection)?.squadIds.includes(squadId) === true,
    } satisfies Partial<Connection>)
  }

  const isFresh = ({ atMs }: Pairing): boolean => Math.abs(clock.now() - atMs) < pairingCodeMs

  function newPairingCode(): string {
    const code = String(randomInt(100_000, 1_000_000))
    return [...pairings.values()].some((pairing) => pairing.code === code) ? newPairingCode() : code
  }

  return {
    all: seats as ReadonlyMap<Connection, Seat>,
    state,
    scopeOf,
    presentScope,
    leave,
    pairings: pairings as ReadonlyMap<Connection, Pairing>,

    requireScope: ({ connection }: Caller): Scope => presentScope(connection) ?? ended(),

    /** When each device was last connected. Those that are connected now have `Infinity`. */
    lastSeen: (): ReadonlyMap<number, number> =>
      new Map([...leftAtMs, ...[...seats.values()].map(({ scope }) => [scope.device.id, Infinity] as const)]),

    showing: (code: string): Pairing | undefined =>
      [...pairings.values()].find((pairing) => pairing.code === code && isFresh(pairing) && !pairing.token),

    join(token: string, phoneId: string, caller: Caller): Scope {
      // The demo opens no port, so its own window is the only console that it can have.
      const { demoSquadId } = state
      const shown = session.isDemo && demoSquadId !== null ? context.squadToken(demoSquadId) : token
      const scope = scopeOf(deviceFor(shown, phoneId, caller)) ?? ended()
      seat(caller.connection, scope)
      return scope
    },

    /** The code is typed at the desk and never sent to it, so there is nothing here to guess. */
    askToPair: job({
      input: z.void(),
      access: fromConsole,
      async run(_, { connection }) {
        const known = pairings.get(connection)
        if (known && isFresh(known)) return known.code
        if (!known && pairings.size >= mostWaitingToPair)
          refuse('busy', 'Too many screens are waiting to be paired. Trying again shortly.')
        const code = newPairingCode()
        pairings.set(connection, { code, atMs: clock.now() })
        return code
      },
    }),
  }
}

export type Seats = ReturnType<typeof createSeats>
