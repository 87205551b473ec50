import type { DeskCalls } from '../../../../main/desk'
import type { ConsoleView } from '../../../../main/features/consoles'
import type { Answer, Envelope, Notice } from '../../../../main/ipc'
import { withoutOverrides } from '../../../../shared/names'

export type DeviceCall = Extract<keyof DeskCalls, `device.${string}`>
export type InputOf<Name extends DeviceCall> = DeskCalls[Name]['input']
export type AnswerTo<Name extends DeviceCall> = Answer<DeskCalls[Name]['output']>

export interface Wire {
  send(text: string): void
  close(): void
}

/** Opens a connection to the desk. `closed` may be called without `opened`. */
export type Dial = (on: { opened(): void; heard(text: string): void; closed(): void }) => Wire

/** What outlasts a reload, where the browser allows that. */
export interface Kept {
  get(key: 'token' | 'phoneId' | 'tap'): string | null
  set(key: 'token' | 'phoneId' | 'tap', value: string | null): void
}

/** A command that the desk has not answered. It is sent again, under the same id, until it has. */
export interface Tap extends Envelope {
  readonly token: string
  readonly name: DeviceCall
  readonly input: unknown
  /** What it is, in a bowler's words. */
  readonly label: string
}

export interface LinkState {
  /** Joined or waiting to be paired, on a connection that is open. */
  readonly isOnline: boolean
  readonly view: ConsoleView | null
  readonly pairingCode: string | null
  /** Why this phone's code does not work. */
  readonly ended: string | null
  readonly tap: Tap | null
}

export interface LinkParts {
  readonly dial: Dial
  readonly kept: Kept
  /** From the link's fragment. Without one the device is, or asks to be, paired. */
  readonly token: string | null
  /** How long the desk may take to answer before the connection is given up. */
  readonly patienceMs?: number
  onchange(state: LinkState): void
  onnotice?(notice: Notice): void
  /** Every tap's answer, also that of one made before a reload. */
  onanswer?(tap: Tap, answer: Answer): void
}

const longestWaitMs = 4000
const endedText = 'This code does not work any more. Please ask at the desk.'
const offline: Answer<never> = { ok: false, code: 'offline', message: 'The desk cannot be reached just now.' }

/** `crypto.randomUUID` needs a secure context, which a page on a local address is not. */
const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('')

function merged(old: ConsoleView | null, next: ConsoleView): ConsoleView {
  if (!old || !next.isPart) return next
  return { ...old, lanes: old.lanes.map((own) => next.lanes.find(({ lane }) => lane === own.lane) ?? own) }
}

function keptTap(kept: Kept, token: string | null): Tap | null {
  try {
    const tap = JSON.parse(kept.get('tap') ?? 'null') as Tap | null
    return tap?.token === token ? tap : null
  } catch {
    return null
  }
}

/** A console's line to the desk, which mends itself, and on which a tap counts exactly once. */
export function createLink({ dial, kept, patienceMs = longestWaitMs, ...parts }: LinkParts) {
  let token = parts.token ?? kept.get('token')
  const phoneId = kept.get('phoneId') ?? randomId()
  kept.set('phoneId', phoneId)

  let state: LinkState = {
    isOnline: false,
    view: null,
    pairingCode: null,
    ended: null,
    tap: keptTap(kept, token),
  }
  let wire: Wire | null = null
  let redial: ReturnType<typeof setTimeout> | undefined
  let failures = 0
  let callCount = 0
  let tapAnswered: ((answer: Answer) => void) | undefined
  const waiting = new Map<number, (answer: Answer | undefined) => void>()

  function change(patch: Partial<LinkState>): void {
    state = { ...state, ...patch }
    parts.onchange(state)
  }

  function hangUp(): void {
    const old = wire
    wire = null
    old?.close()
    clearTimeout(redial)
    for (const settle of [...waiting.values()]) settle(undefined)
    change({ isOnline: false, pairingCode: null })
  }

  function lose(): void {
    hangUp()
    // At random, so that a house full of phones does not come back all at once.
    const waitMs = Math.min(patienceMs, (patienceMs / 16) * 2 ** failures++) * (0.5 + Math.random() / 2)
    if (!state.ended) redial = setTimeout(connect, waitMs)
  }

  /** Undefined if the connection is lost first. */
  function ask(request: object): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      if (!wire) return resolve(undefined)
      const n = ++callCount
      const timer = setTimeout(lose, patienceMs)
      waiting.set(n, (answer) => {
        clearTimeout(timer)
        waiting.delete(n)
        resolve(answer)
      })
      wire.send(JSON.stringify({ ...request, n }))
    })
  }

  function setToken(next: string | null): void {
    token = next
    kept.set('token', next)
  }

  /** A phone is told to ask at the desk. A paired device goes back to showing a code. */
  function end(message: string): void {
    kept.set('tap', null)
    tapAnswered?.({ ok: false, code: 'ended', message })
    const isPaired = token?.startsWith('d')
    if (isPaired) setToken(null)
    change({ view: null, tap: null, ended: isPaired ? null : message })
    lose()
  }

  function take(notice: Notice): void {
    const { name, payload } = notice
    if (name === 'device.view' && payload) change({ view: merged(state.view, payload as ConsoleView) })
    else if (name === 'device.view') end(endedText)
    else if (name === 'device.paired') setToken(payload as string)
    if (name === 'device.paired' || name === 'stale') void greet()
    parts.onnotice?.(notice)
  }

  function heard(text: string): void {
    const message = withoutOverrides(JSON.parse(text)) as Notice | { n: number; answer?: Answer }
    if (!('n' in message)) return take(message)
    const { n, answer } = message
    // At once, so that a later view is never drawn before this one.
    if (answer?.ok && answer.notices) (JSON.parse(answer.notices) as Notice[]).forEach(take)
    const joined = n === joinCall && answer?.ok && (answer.value as ConsoleView)
    if (joined) change({ view: joined, isOnline: true, pairingCode: null })
    waiting.get(n)?.(answer)
  }

  let joinCall = 0

  async function greet(): Promise<void> {
    const isJoining = token !== null
    if (isJoining) joinCall = callCount + 1
    const answer = await ask(
      isJoining ? { name: 'device.join', input: { token, phoneId } } : { name: 'device.askToPair' },
    )
    if (!answer) return
    if (!answer.ok && ['ended', 'bad-input'].includes(answer.code))
      return end(answer.code === 'ended' ? answer.message : endedText)
    if (!answer.ok) return lose()
    failures = 0
    if (isJoining) void sendTap()
    else change({ isOnline: true, pairingCode: answer.value as string })
  }

  async function sendTap(): Promise<void> {
    const { tap, isOnline } = state
    if (!tap || !isOnline) return
    const answer = await ask({ name: tap.name, input: tap.input, id: tap.id, confirms: tap.confirms })
    if (!answer || state.tap !== tap) return
    if (!answer.ok && answer.code === 'reopening') return lose()
    kept.set('tap', null)
    change({ tap: null })
    parts.onanswer?.(tap, answer)
    tapAnswered?.(answer)
  }

  function connect(): void {
    const ifCurrent =
      <Given extends unknown[]>(work: (...given: Given) => unknown) =>
      (...given: Given): void =>
        void (wire === dialled && work(...given))
    const dialled: Wire = dial({
      opened: ifCurrent(opened),
      heard: ifCurrent(heard),
      closed: ifCurrent(lose),
    })
    function opened(): void {
      clearTimeout(redial)
      void greet()
    }
    wire = dialled
    redial = setTimeout(lose, 2 * patienceMs)
  }

  parts.onchange(state)
  connect()

  return {
    /** A sleeping phone's connection can be dead without having closed. This finds out, and mends it. */
    check(): void {
      if (state.isOnline) void (token === null ? greet() : ask({}))
      else if (!wire && !state.ended) {
        clearTimeout(redial)
        connect()
      }
    },

    async query<Name extends DeviceCall>(name: Name, input: InputOf<Name>): Promise<AnswerTo<Name>> {
      return ((state.isOnline && (await ask({ name, input }))) || offline) as AnswerTo<Name>
    },

    /** One at a time, since only the desk knows which box comes next. It settles once the desk has answered. */
    tap<Name extends DeviceCall>(name: Name, input: InputOf<Name>, label: string, confirms?: string) {
      return new Promise<AnswerTo<Name>>((resolve) => {
        if (state.tap || token === null) return resolve(offline)
        const tap: Tap = { token, name, input, label, confirms, id: randomId() }
        kept.set('tap', JSON.stringify(tap))
        tapAnswered = resolve as (answer: Answer) => void
        change({ tap })
        void sendTap()
      })
    },

    close: hangUp,
  }
}
