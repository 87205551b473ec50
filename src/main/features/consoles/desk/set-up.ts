import { z } from 'zod'
import { id, laneNumber } from '../../../../shared/inputs'
import { maxLanes } from '../../../../shared/limits'
import { sortedSet } from '../../../../shared/lists'
import { tidyName } from '../../../../shared/names'
import { numbered } from '../../../../shared/wording'
import { attendant, command, manager, query, refuse, type DeskEvent } from '../../../ipc'
import { actionKind, type ActionKind } from '../../../store'
import type { Boards } from '../boards'
import type { ConsolesContext } from '../context'
import type { Seats } from '../device/seats'
import { endpoint, isOwnAddress, ownAddresses } from '../network'
import { devicesTable, lanesOf, type DeviceRow } from '../rows'

export interface ListedDevice extends Pick<DeviceRow, 'id' | 'kind' | 'name' | 'board'> {
  readonly lanes: readonly number[]
  /** `ended` was paired before a restore, and must be paired again. */
  readonly state: 'connected' | 'away' | 'ended'
  readonly leftAtMs: number | null
}

const kindOf = (name: string, wording: string): ActionKind =>
  actionKind(name, { role: 'manager', describe: () => wording })

const kinds = {
  turnOn: kindOf('consoles-on', 'turned lane consoles on'),
  turnOff: kindOf('consoles-off', 'turned lane consoles off'),
  pair: kindOf('pair-device', 'paired a tablet or a TV'),
  edit: kindOf('edit-device', 'changed a lane console'),
  remove: kindOf('remove-device', 'removed a lane console'),
}

const details = z.object({
  name: z
    .string()
    .transform(tidyName)
    .pipe(z.string().max(40, 'A name is at most 40 characters.'))
    .default(''),
  lanes: z.array(laneNumber).max(maxLanes).default([]),
  board: z.string().max(200).nullable().default(null),
})

/** Turning consoles on, and the house's own devices. */
export function createSetUp(context: ConsolesContext, seats: Seats, boards: Boards, paired: DeskEvent) {
  const { network, rows, tokens, journal, settings, session, unjournalled, afterCommit } = context

  function devices(): ListedDevice[] {
    const lastSeen = seats.lastSeen()
    const phones = rows.onLanes().flatMap(({ squadId }) => rows.phonesOf(squadId))
    return [...rows.paired(), ...phones].flatMap((device) => {
      const { id, kind, name, board } = device
      const [scope, seenMs = null] = [seats.scopeOf(device), lastSeen.get(id)]
      if (!scope && kind === 'phone') return []
      const state = !scope ? 'ended' : seenMs === Infinity ? 'connected' : 'away'
      const leftAtMs = state === 'away' ? seenMs : null
      return { id, kind, name, board, lanes: scope?.lanes ?? lanesOf(device), state, leftAtMs }
    })
  }

  function columnsFor(kind: DeviceRow['kind'], given: z.output<typeof details>): Partial<DeviceRow> {
    if (kind === 'phone') return given.name ? { name: given.name } : {}
    const board = kind === 'tv' ? given.board : null
    const lanes = board === null ? sortedSet(given.lanes) : []
    lanes.forEach(settings.requireLane)
    if (kind === 'tablet' && (lanes.length < 1 || lanes.length > 2))
      refuse('bad-input', 'A tablet is for one lane, or for two.')
    if (board === null && lanes.length === 0) refuse('bad-input', 'Choose the lanes that this TV shows.')
    const shows =
      board === null
        ? lanes.length > 3
          ? `Lanes ${lanes[0]}–${lanes.at(-1)}`
          : numbered('Lane', lanes)
        : (boards.list().find(({ key }) => key === board)?.title ??
          refuse('not-found', 'Those standings are not there any more.'))
    return {
      name: given.name || `${shows} ${kind === 'tv' ? 'TV' : kind}`,
      lanes: JSON.stringify(lanes),
      board,
    }
  }

  function existing(deviceId: number): DeviceRow {
    const device = rows.device(deviceId)
    return device && !device.isRemoved ? device : refuse('not-found', 'That device has been removed.')
  }

  function save(kind: ActionKind, patch: Partial<ReturnType<typeof network.saved.get>>): void {
    if (session.isDemo) refuse('demo', 'The demo centre never uses the network. Leave the demo first.')
    if (network.isSetOutside)
      refuse('set-outside', 'LANEDESK_CONSOLES decides this. Start Lanedesk without it.')
    journal.record(kind, () => network.saved.set({ ...network.saved.get(), ...patch }))
    afterCommit(network.tellFollower)
  }

  return {
    setUp: query({
      input: z.void(),
      access: attendant,
      run: () => ({
        ...network.saved.get(),
        ...network.wanted(),
        isSetOutside: network.isSetOutside,
        url: network.url(),
        server: network.state(),
        addresses: ownAddresses(),
        devices: devices(),
        boards: boards.list(),
      }),
    }),

    turnOn: command({
      input: endpoint,
      access: manager,
      run({ address, port }) {
        if (!isOwnAddress(address)) refuse('bad-input', `${address} is not an address of this PC.`)
        save(kinds.turnOn, { isOn: true, address, port })
      },
    }),

    turnOff: command({ input: z.void(), access: manager, run: () => save(kinds.turnOff, { isOn: false }) }),

    pair: command({
      input: details.extend({ code: z.string().max(20), kind: z.enum(['tablet', 'tv']) }),
      access: manager,
      run({ code, kind, ...given }) {
        const pairing =
          seats.showing(code.replace(/\D/g, '')) ??
          refuse(
            'not-found',
            'No screen is showing that code. Check the six digits, and that it is still on.',
          )
        const row = { ...columnsFor(kind, given), kind, keyId: tokens.keyId() }
        const deviceId = journal.record(kinds.pair, () => unjournalled.insert(devicesTable, row))
        afterCommit(() => {
          pairing.token = tokens.sign('d', deviceId)
          context.emit(paired)
        })
        return deviceId
      },
    }),

    editDevice: command({
      input: details.extend({ id }),
      access: manager,
      run({ id, ...given }) {
        const patch = columnsFor(existing(id).kind, given)
        journal.record(kinds.edit, () => unjournalled.update(devicesTable, id, patch))
      },
    }),

    removeDevice: command({
      input: z.object({ id }),
      access: manager,
      run: ({ id }) =>
        journal.record(kinds.remove, () =>
          unjournalled.update(devicesTable, existing(id).id, { isRemoved: 1 }),
        ),
    }),
  }
}
