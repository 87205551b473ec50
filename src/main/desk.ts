import { createAccounts } from './features/accounts'
import { createBackups } from './features/backups'
import { createBilling, readPriceList } from './features/billing'
import { createBookings } from './features/bookings'
import { createClockWatch } from './features/clock'
import { createConsoles } from './features/consoles'
import { createDay } from './features/day'
import { createDemo } from './features/demo'
import { createExchange } from './features/exchange'
import { createFloor } from './features/floor'
import { createHistory } from './features/history'
import { createLaneLog } from './features/lane-log'
import { createLanes } from './features/lanes'
import { createLeagues } from './features/leagues'
import { createLedger } from './features/ledger'
import { createLounge } from './features/lounge'
import { createOverhead } from './features/overhead'
import { createPrinting } from './features/printing'
import { createRegulars, type Eraser } from './features/regulars'
import { createSettings } from './features/settings'
import { createTill } from './features/till'
import { createTournaments } from './features/tournaments'
import {
  actionRoles,
  createBroadcaster,
  createGate,
  createPipeline,
  createTimers,
  earlierDay,
  membersOf,
  noSession,
  type CallsOf,
  type Clock,
  type Connection,
  type DeskEvent,
  type EventsOf,
  type Feature,
  type Gate,
  type Policy,
  type Services,
  type Session,
  type Shell,
} from './ipc'
import { openStore, plainChanges } from './store'

export interface DeskOptions {
  readonly dataDir: string
  readonly shell: Shell
  readonly clock: Clock
  readonly readOnly?: boolean
  readonly session?: Session
  /** Whoever is to be told of events. The set may change while the desk is open. */
  readonly connections?: ReadonlySet<Connection>
}

export interface Desk {
  readonly call: Gate
  readonly features: DeskFeatures
  readonly services: Services
  readonly policies: readonly Policy[]
  close(): void
}

function createFeatures(services: Services) {
  const settings = createSettings(services)
  const accounts = createAccounts(services)
  const backups = createBackups(services, settings, accounts)
  const lanes = createLanes(services, settings)
  const laneLog = createLaneLog(services, settings, lanes)
  const history = createHistory(services, lanes)
  const regulars = createRegulars(services, settings, lanes, (): Eraser[] => erasers)
  const bookings = createBookings(services, settings)
  const ledger = createLedger(services, settings, () => readPriceList(services.store))
  const billing = createBilling(services, settings, lanes, ledger)
  const leagues = createLeagues(services, { settings, lanes, regulars, bookings, ledger })
  const tournaments = createTournaments(services, { settings, lanes, regulars, bookings, ledger, leagues })
  const floor = createFloor(services, { settings, lanes, laneLog, bookings, billing, leagues })
  const exchange = createExchange(services, settings)

  /** The tables that hold more about a person than a name, which erasing finds by itself. */
  const erasers: Eraser[] = [bookings.erase, floor.erase, ...exchange.erasers, accounts.erase]

  const features = {
    settings,
    accounts,
    backups,
    lanes,
    laneLog,
    history,
    regulars,
    bookings,
    ledger,
    billing,
    leagues,
    tournaments,
    floor,
    exchange,
    till: createTill(services, lanes, ledger, billing),
    day: createDay(services, settings),
    clock: createClockWatch(services, settings),
    printing: createPrinting(services, settings),
    overhead: createOverhead(services, settings, leagues),
    lounge: createLounge(services, accounts, floor),
    demo: createDemo(services, { settings, regulars, bookings, billing, floor }),
  }
  const boardSources = Object.entries<Feature>(features).flatMap(([name, { boards }]) =>
    boards ? [[name, boards] as const] : [],
  )
  // First, so that a lane's other phones hear of a ball before the desk's own view is worked out.
  const parts = { settings, lanes, laneLog, bookings, billing, leagues, tournaments, floor, boardSources }
  return { ...createConsoles(services, parts), ...features }
}

/** The rules that every write must pass, in the order in which they speak. */
function policiesOf({
  settings,
  lanes,
  bookings,
  billing,
  leagues,
  tournaments,
  day,
  consoles,
}: DeskFeatures): Policy[] {
  return [
    lanes.policies.nothingRevived,
    bookings.policies.lanesHeldOnce,
    billing.policies.paidBill,
    billing.policies.gamesCounted,
    billing.policies.billsPosted,
    day.policies.daysSealed,
    leagues.policies.mergedMembers,
    leagues.policies.leagueFigures,
    leagues.policies.oneHandicap,
    tournaments.policies.heldStakes,
    tournaments.policies.eventResults,
    consoles.policies.requestsMet,
    actionRoles,
    earlierDay(settings.today, [lanes.daysIn, bookings.daysIn, billing.daysIn, day.daysIn]),
  ]
}

type DeskFeatures = ReturnType<typeof createFeatures>
export type DeskCalls = CallsOf<DeskFeatures>
export type DeskEvents = EventsOf<DeskFeatures>

/** Opens the history and puts the features together behind one gate. */
export function openDesk(options: DeskOptions): Desk {
  const { dataDir, shell, clock, readOnly = false, session = noSession, connections = new Set() } = options
  const logError: Shell['logError'] = (context, error) => shell.logError(context, error)
  const store = openStore(dataDir, { readOnly })
  let policies: readonly Policy[] = []
  let events: [string, DeskEvent][] = []
  const broadcaster = createBroadcaster({ connections, logError, events: () => events })
  const { run, ...pipeline } = createPipeline({
    store,
    clock,
    broadcaster,
    logError,
    policies: () => policies,
  })
  const timers = createTimers()
  function close(): void {
    timers.clear()
    store.close()
  }
  const services: Services = {
    ...pipeline,
    dataDir,
    readOnly,
    session,
    store,
    shell,
    clock,
    unjournalled: plainChanges(store),
    write: (caller, work) => run(caller, work).value,
    later: timers.later,
    emit: broadcaster.emit,
  }
  try {
    const features = createFeatures(services)
    policies = policiesOf(features)
    events = membersOf(features, (feature) => feature.events)
    if (!readOnly) features.leagues.warmUp()
    const { identify } = features.accounts
    const isOpen = (): boolean => store.db.open
    const call = createGate({
      features,
      identify,
      logError,
      isOpen,
      snapshot: store.snapshot,
      write: run,
      readIfReady: pipeline.readIfReady,
    })
    return { call, features, services, policies, close }
  } catch (error) {
    close()
    throw error
  }
}
