import { createFloor } from './features/floor'
import { createLanes } from './features/lanes'
import { createSettings } from './features/settings'
import {
  createGate,
  createNews,
  type CallsOf,
  type Clock,
  type EventsOf,
  type Features,
  type Gate,
  type Services,
  type Shell,
} from './ipc'
import { createJournal, openStore } from './store'

export interface DeskOptions {
  readonly dataDir: string
  readonly shell: Shell
  readonly clock: Clock
}

export interface Desk {
  readonly call: Gate
  readonly features: DeskFeatures
  close(): void
}

function createFeatures(services: Services) {
  const settings = createSettings(services)
  const lanes = createLanes(services, settings)
  const floor = createFloor(services, settings, lanes)
  return { settings, lanes, floor }
}

type DeskFeatures = ReturnType<typeof createFeatures>
export type DeskCalls = CallsOf<DeskFeatures>
export type DeskEvents = EventsOf<DeskFeatures>

/** Opens the history and puts the features together behind one gate. */
export function openDesk({ dataDir, shell, clock }: DeskOptions): Desk {
  const store = openStore(dataDir)
  const news = createNews(shell, (): Features => features)
  const features = createFeatures({
    dataDir,
    store,
    shell,
    clock,
    journal: createJournal(
      store,
      () => clock.now(),
      () => null,
    ),
    announce: news.announce,
    write(work) {
      const result = store.transaction(work)
      news.publish()
      return result
    },
  })
  const call = createGate({ features, store, news, shell, authorise: () => undefined })
  return { call, features, close: () => store.close() }
}
