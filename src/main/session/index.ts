import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { openDesk, type Desk } from '../desk'
import {
  Refusal,
  systemCaller,
  type Caller,
  type Clock,
  type Connection,
  type Fault,
  type Gate,
  type Host,
  type Refused,
  type Session,
} from '../ipc'
import { stopTasks, storageFault } from '../store'
import { recoveryGate } from './recovery'
import { keepServing } from './serving'

export { systemClock } from './system-clock'
export { onceUpgraded } from './upgrading'

export interface SessionOptions {
  readonly dataDir: string
  readonly host: Host
  readonly clock: Clock
  /** The built renderer, which has the consoles' page. */
  readonly pageFolder?: string
  /** How long after it opens a history is checked, and backed up if that is due. */
  readonly firstChoresAfterMs?: number
}

type State =
  | { readonly page: 'desk'; readonly call: Gate; readonly desk: Desk; readonly isDemo: boolean }
  | { readonly page: 'recovery'; readonly call: Gate; readonly desk?: never; readonly isDemo?: never }

const trialCaller: Caller = { ...systemCaller, connection: { kind: 'desk', send: () => undefined } }

const choresEveryMs = 60_000

const swapping: Refused = {
  ok: false,
  code: 'reopening',
  message: 'The desk is reopening. Try again in a moment.',
}
const damaged: Fault = { code: 'damage-found', message: 'A check has found damage in the history file.' }

/**
 * One run of the app. It has the real desk open, or the demo's, or else shows the recovery screen,
 * and it is the only thing that changes from one to another.
 */
export function openSession({
  dataDir,
  host,
  clock,
  pageFolder = join(__dirname, '../renderer'),
  firstChoresAfterMs = 2000,
}: SessionOptions) {
  const demoDir = join(dataDir, 'demo')
  const connections = new Set<Connection>()
  /** Undefined during a swap. */
  let state: State | undefined
  let needsCheck = true
  /** Once the attendant has seen the recovery screen for it, damage no longer interrupts the desk. */
  let isDamageKnown = false
  let timer: NodeJS.Timeout | undefined
  let stopServing: (() => void) | undefined

  const sessionFor = (isDemo: boolean): Session => ({
    isDemo,
    reopen: (between) => swap(() => open(false), between),
    openDemo: () => swap(openDemo),
  })

  function recovery(fault: Fault): State {
    const parts = { dataDir, shell: host, clock, session: sessionFor(false) }
    return { page: 'recovery', call: recoveryGate(parts, { code: fault.code, message: fault.message }) }
  }

  function watchClock(desk: Desk): void {
    try {
      desk.features.clock.watch()
    } catch (error) {
      host.logError('watching the clock', error)
    }
  }

  function open(isDemo: boolean): State {
    let desk: Desk | undefined
    try {
      desk = openDesk({
        dataDir: isDemo ? demoDir : dataDir,
        shell: host,
        clock,
        connections,
        session: sessionFor(isDemo),
      })
      if (!isDemo) watchClock(desk)
      // The window cannot be drawn without these, and the recovery screen is better than nothing.
      const { settings, floor, accounts } = desk.features
      for (const { calls } of [settings, floor, accounts])
        desk.services.store.snapshot(() => calls.get.run(undefined, trialCaller))
      const logError: Host['logError'] = (context, error) => host.logError(context, error)
      const parts = { entrance: { call, connect }, clock, logError, pageFolder }
      stopServing = keepServing(desk.features.consoles.served, parts)
      return { page: 'desk', call: desk.call, desk, isDemo }
    } catch (error) {
      desk?.close()
      if (error instanceof Refusal) return recovery(error)
      host.logError('opening the desk', error)
      return recovery(
        storageFault(error) ?? {
          code: 'bug',
          message: 'The desk could not open. The details are in its log.',
        },
      )
    }
  }

  async function openDemo(): Promise<State> {
    rmSync(demoDir, { recursive: true, force: true })
    const demo = open(true)
    try {
      await demo.desk?.features.demo.fill()
      return demo
    } catch (error) {
      demo.desk?.close()
      throw error
    }
  }

  /** If anything fails, the real history or the recovery screen is back, and the failure is thrown. */
  async function swap(next: () => State | Promise<State>, between?: () => Promise<unknown>): Promise<void> {
    const before = state
    if (!before) throw new Refusal(swapping.code, swapping.message)
    state = undefined
    stopServing?.()
    await stopTasks()
    before.desk?.close()
    let isUnchanged = false
    try {
      await between?.()
      if (between) isDamageKnown = false
      state = await next()
      isUnchanged = before.page === 'recovery' && state.page === 'recovery'
    } catch (error) {
      state = before.page === 'recovery' ? before : open(false)
      isUnchanged = state.page === before.page && !before.isDemo
      throw error
    } finally {
      scheduleChores(firstChoresAfterMs)
      // Later, so that the call that asked for the swap is answered first.
      if (!isUnchanged) setImmediate(() => state && host.showPage(state.page))
    }
  }

  async function chores(): Promise<void> {
    const desk = state?.isDemo ? undefined : state?.desk
    if (!desk) return
    watchClock(desk)
    if (isDamageKnown) desk.features.backups.noteDamage()
    else if (needsCheck) {
      needsCheck = false
      isDamageKnown = await desk.features.backups.isDamaged()
      if (isDamageKnown) return swap(() => recovery(damaged))
    }
    if (state?.desk === desk) await desk.features.backups.keepUp()
  }

  function scheduleChores(afterMs: number): void {
    clearTimeout(timer)
    timer = setTimeout(() => {
      scheduleChores(choresEveryMs)
      chores().catch((error: unknown) => error instanceof Refusal || host.logError('chores', error))
    }, afterMs).unref()
  }

  const call: Gate = async (...request) => {
    if (state?.desk && !state.isDemo) watchClock(state.desk)
    const answer = state ? await state.call(...request) : swapping
    if (!answer.ok && answer.code === 'history-damaged' && !isDamageKnown) {
      needsCheck = true
      scheduleChores(0)
    }
    return answer
  }

  /** Sends it the events of its kind, from whichever desk is open, until the returned function is called. */
  function connect(connection: Connection): () => void {
    connections.add(connection)
    return () => void connections.delete(connection)
  }

  state = open(false)
  scheduleChores(firstChoresAfterMs)

  return {
    call,
    connect,

    /** The page that the desk's window starts on. */
    firstPage: state.page,

    async close(): Promise<void> {
      const desk = state?.desk
      state = undefined
      clearTimeout(timer)
      stopServing?.()
      await stopTasks()
      desk?.close()
    },
  }
}
