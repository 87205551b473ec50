import { dial, isDemo, kept } from './dial'
import { createLink, type LinkState } from './link'

export interface Remark {
  readonly text: string
  readonly isRefusal: boolean
}

const checkEveryMs = 10_000

let linked = $state.raw<LinkState>() as LinkState
let remark = $state.raw<(Remark & { readonly squadId?: number }) | null>(null)
let logoEdition = $state(0)

const link = createLink({
  dial,
  kept,
  token: isDemo ? 'shown' : location.hash.slice(1, 100) || null,
  onchange: (next) => (linked = next),
  onnotice: ({ name }) => name === 'device.logoChanged' && logoEdition++,
  onanswer({ input }, answer) {
    const { squadId } = input as { squadId?: number }
    const text =
      answer.ok || answer.question
        ? null
        : answer.code === 'forbidden'
          ? 'That party has left this lane.'
          : answer.message
    remark = text ? { text, squadId, isRefusal: true } : null
  },
})

setInterval(link.check, checkEveryMs)
addEventListener('online', link.check)
document.addEventListener('visibilitychange', () => document.hidden || link.check())

/** The desk, as this console knows it. */
export const desk = {
  query: link.query,
  tap: link.tap,
  get state() {
    return linked
  },
  /** The last thing worth saying to a squad: a refusal, or the desk's answer to a call. */
  get remark() {
    return remark
  },
  set remark(next) {
    remark = next
  },
}

export async function fetchLogo(): Promise<string | null> {
  const answer = await link.query('device.logo', undefined)
  return answer.ok ? answer.value : null
}

/** In a component: the centre's logo, which is fetched only by the screens that show it. */
export function followLogo(): { readonly url: string | null } {
  let url = $state<string | null>(null)
  const isOnline = $derived(linked.isOnline)
  $effect(() => {
    if (isOnline && logoEdition >= 0) void fetchLogo().then((found) => (url = found))
  })
  return {
    get url() {
      return url
    },
  }
}
