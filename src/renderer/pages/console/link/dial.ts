import type { Envelope } from '../../../../main/ipc'
import type { DeviceCall, Dial, Kept } from './link'

/** In the demo centre the page is one of the app's own windows, and needs no network. */
export const isDemo = 'desk' in window

const overNetwork: Dial = ({ opened, heard, closed }) => {
  const socket = new WebSocket(`ws://${location.host}/socket`)
  socket.onopen = opened
  socket.onmessage = ({ data }: MessageEvent<string>) => heard(data)
  socket.onclose = closed
  return socket
}

const overBridge: Dial = ({ opened, heard }) => {
  window.desk.listen((notice) => heard(JSON.stringify(notice)))
  setTimeout(opened)
  return {
    send(text) {
      const { n, name, input, ...envelope } = JSON.parse(text) as Envelope & {
        n: number
        name?: DeviceCall
        input: never
      }
      void Promise.resolve(name && window.desk.call(name, input, envelope)).then((answer) =>
        heard(JSON.stringify({ n, answer })),
      )
    },
    close() {},
  }
}

export const dial = isDemo ? overBridge : overNetwork

/** Storage may be blocked or full. The page then works until it is reloaded. */
export const kept: Kept = {
  get(key) {
    try {
      return localStorage.getItem(key)
    } catch {
      return null
    }
  },
  set(key, value) {
    // Some TVs forget their storage when switched off, but keep a bookmark.
    if (key === 'token') history.replaceState(null, '', value ? `#${value}` : location.pathname)
    try {
      if (value === null) localStorage.removeItem(key)
      else localStorage.setItem(key, value)
    } catch {
      // As above.
    }
  },
}
