import { networkInterfaces } from 'node:os'
import { z } from 'zod'
import { wholeNumber } from '../../../shared/inputs'
import { signal, type Services } from '../../ipc'
import { preference } from '../../store'

export interface Endpoint {
  readonly address: string
  readonly port: number
}

export interface OwnAddress {
  readonly address: string
  /** The network adapter's name. */
  readonly adapter: string
  /** `public` may be reached from the internet. */
  readonly reach: 'house' | 'public' | 'this-pc'
}

/** What the server last said of itself. */
export type ServerState =
  | { readonly is: 'off' | 'starting' }
  | { readonly is: 'on'; readonly sinceMs: number; readonly visitor: string | null }
  | { readonly is: 'failed'; readonly why: string }

export const endpoint = z.object({
  address: z
    .ipv4('An address is four numbers, such as 192.168.1.20.')
    .refine((address) => !address.startsWith('0.'), 'Choose one address of this PC, and not all of them.'),
  port: wholeNumber(1, 65_535, 'A port is a number from 1 to 65535.'),
})

const usualPort = 8300
const reaches: OwnAddress['reach'][] = ['house', 'public', 'this-pc']

function reachOf(address: string): OwnAddress['reach'] {
  if (address.startsWith('127.')) return 'this-pc'
  return /^(10\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)/.test(address) ? 'house' : 'public'
}

/** The likeliest first. This asks the system, and sends nothing. */
export const ownAddresses = (): OwnAddress[] =>
  Object.entries(networkInterfaces())
    .flatMap(([adapter, found = []]) =>
      found
        .filter(({ family }) => family === 'IPv4')
        .map(({ address }) => ({ address, adapter, reach: reachOf(address) })),
    )
    .sort((a, b) => reaches.indexOf(a.reach) - reaches.indexOf(b.reach))

export const isOwnAddress = (address: string): boolean =>
  reachOf(address) === 'this-pc' || ownAddresses().some((own) => own.address === address)

/** The endpoint that `LANEDESK_CONSOLES` names, or why it names none. */
function fromOutside(text: string): Endpoint | string {
  const [, address, port] = /^(.*):(\d+)$/.exec(text.trim()) ?? []
  const parsed = endpoint.safeParse({ address, port: Number(port) })
  const hint = address
    ? parsed.error?.issues[0]?.message
    : 'It takes ADDRESS:PORT, such as 192.168.1.20:8300.'
  return parsed.data ?? `LANEDESK_CONSOLES is “${text}”. ${hint}`
}

/** Where consoles are to be served, and how that is going. The server itself is the session's. */
export function createNetwork({ store, session, emit }: Services) {
  const saved = preference(
    store,
    'consoles',
    z
      .object({ isOn: z.boolean(), address: z.string(), port: z.int() })
      .default({ isOn: false, address: '', port: usualPort }),
  )
  const variable = session.isDemo ? undefined : process.env.LANEDESK_CONSOLES
  const outside = variable ? fromOutside(variable) : null
  const changed = signal(['desk'], [saved])
  let server: ServerState = { is: 'starting' }
  let follower: (() => void) | undefined

  function wanted(): Endpoint | null {
    if (outside) return typeof outside === 'string' ? null : outside
    const { isOn, address, port } = saved.get()
    return isOn && !session.isDemo ? { address, port } : null
  }

  function url(): string | null {
    const at = wanted()
    return at && `http://${at.address}${at.port === 80 ? '' : `:${at.port}`}/`
  }

  return {
    saved,
    changed,
    wanted,
    url,
    isSetOutside: outside !== null,

    state(): ServerState {
      if (typeof outside === 'string') return { is: 'failed', why: outside }
      return wanted() ? server : { is: 'off' }
    },

    report(state: ServerState): void {
      server = state
      emit(changed)
    },

    /** Calls back now, and whenever `wanted` may have changed. */
    follow(callback: () => void): void {
      follower = callback
      callback()
    },

    tellFollower(): void {
      server = { is: 'starting' }
      follower?.()
    },
  }
}
