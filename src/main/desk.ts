import { createAccounts } from './features/accounts'
import { createBackups } from './features/backups'
import { createBilling } from './features/billing'
import { createBookings } from './features/bookings'
import { createRegulars } from './features/regulars'
import { createDay } from './features/day'
import { createDemo } from './features/demo'
import { createExchange } from './features/exchange'
import { createFloor } from './features/floor'
import { createHistory } from './features/history'
import { createLanes } from './features/lanes'
import { createLeagues } from './features/leagues'
import { createLounge } from './features/lounge'
import { createOverhead } from './features/overhead'
import { createPrinting } from './features/printing'
import { createSettings } from './features/settings'
import {
  createGate,
  createNews,
  noSession,
  type CallsOf,
  type Clock,
  type EventsOf,
  type Features,
  type Gate,
  type Services,
  type Session,
  type Shell,
} from './ipc'
import { createJournal, openStore } from './store'

export interface DeskOptions {
  readonly dataDir: string
  readonly shell: Shell
  readonly clock: Clock
  readonly readOnly?: boolean
  readonly session?: Session
  /** For the command line, which acts as a manager without signing in. */
  readonly asManager?: boolean
}

export interface Desk {
  readonly call: Gate
  readonly features: DeskFeatures
  close(): void
}

function createFeatures(services: Services) {
  const settings = createSettings(services)
  const accounts = createAccounts(services)

  const backups = createBackups(services, settings)
  const lanes = createLanes(services, settings)
  const history = createHistory(services, settings, lanes)
  const regulars = createRegulars(services, settings, lanes)
  const bookings = createBookings(services, settings)
  const billing = createBilling(services, settings, lanes)
  const leagues = createLeagues(services, { settings, lanes, regulars, bookings })
  const floor = createFloor(services, { settings, lanes, bookings, billing, leagues })

  return {
    settings,
    accounts,
    backups,
    lanes,
    history,
    regulars,
    bookings,
    billing,
    leagues,
    floor,
    day: createDay(services, settings),
    printing: createPrinting(services, settings),
    exchange: createExchange(services, settings),
    overhead: createOverhead(services, settings),
    lounge: createLounge(services, accounts, floor),
    demo: createDemo(services, { settings, regulars, bookings, billing, floor }),
  }
}

type DeskFeatures = ReturnType<typeof createFeatures>
export type DeskCalls = CallsOf<DeskFeatures>
export type DeskEvents = EventsOf<DeskFeatures>

/** Opens the history and puts the features together behind one gate. */
export function openDesk(options: DeskOptions): Desk {
  const { dataDir, shell, clock, readOnly = false, session = noSession, asManager = false } = options
  const store = openStore(dataDir, { readOnly })
  const news = createNews(shell, (): Features => features)
  const services: Services = {
    dataDir,
    readOnly,
    session,
    store,
    shell,
    clock,
    journal: createJournal(
      store,
      () => clock.now(),
      (): number | null => features.accounts.signedInId(),
      (): number | null => features.accounts.managerId(),
    ),
    announce: news.announce,
    requireRole(role) {
      if (!asManager) features.accounts.requireRole(role)
    },
    write(work) {
      const result = store.transaction(work)
      news.publish()
      return result
    },
  }
  let features: DeskFeatures
  try {
    features = createFeatures(services)
  } catch (error) {
    store.close()
    throw error
  }
  const gate = createGate({
    features,
    store,
    news,
    shell,
    authorise: ({ role }) => services.requireRole(role),
  })
  const call: Gate = (window, name, input) => features.accounts.during(name, () => gate(window, name, input))
  return { call, features, close: () => store.close() }
}
