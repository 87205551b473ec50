// These are sent to pages as text.

/** Has `Date` stand at `heldAtMs`, or without that run on at an offset. */
exports.setDate = function setDate({ heldAtMs, offsetMs }) {
  const RealDate = (globalThis.RealDate ??= Date)
  const now = () => heldAtMs ?? RealDate.now() + offsetMs
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args, target) => Reflect.construct(RealDate, args.length ? args : [now()], target),
    get: (_, key) => (key === 'now' ? now : RealDate[key]),
  })
  globalThis.runDueTimeouts?.()
}

/** Has a page's long timeouts, such as a toast's or a cheer's, go by the held `Date`. Short ones only pace its work. */
exports.holdLongTimeouts = function holdLongTimeouts() {
  if (globalThis.runDueTimeouts) return
  const longMs = 2000
  const { setTimeout, clearTimeout } = globalThis
  const held = new Map()
  let lastId = 0
  globalThis.setTimeout = (work, afterMs, ...rest) => {
    if (!(afterMs >= longMs)) return setTimeout(work, afterMs, ...rest)
    held.set(--lastId, { dueMs: Date.now() + afterMs, run: () => work(...rest) })
    return lastId
  }
  globalThis.clearTimeout = (id) => void (held.delete(id) || clearTimeout(id))
  globalThis.runDueTimeouts = () => {
    for (const [id, { dueMs, run }] of held) if (dueMs <= Date.now() && held.delete(id)) run()
  }
}
