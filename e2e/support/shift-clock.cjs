/** Moves `Date` by an offset and lets it run on. It is sent to pages as text. */
exports.shiftClock = function shiftClock(offsetMs) {
  const RealDate = (globalThis.RealDate ??= Date)
  const now = () => RealDate.now() + offsetMs
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args, target) => Reflect.construct(RealDate, args.length ? args : [now()], target),
    get: (_, key) => (key === 'now' ? now : RealDate[key]),
  })
}
