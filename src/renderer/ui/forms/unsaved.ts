/** Something on show that may hold typing that is not saved. Each method calls `then` if it is safe to go on. */
export interface Holder {
  isUnsaved(): boolean
  save(then: () => void): void
  leave(then: () => void): void
}

/** The one on top is last. */
const holders: Holder[] = []

/** Counts a holder until the function that this returns is called. `Dialog` and `Form` do this themselves. */
export function holdUnsaved(holder: Holder): () => void {
  holders.push(holder)
  return () => void holders.splice(holders.indexOf(holder), 1)
}

/** Saves what was typed in the dialog or form on top, and goes on unless that is refused. */
export function afterSaving(then: () => void): void {
  const top = holders.at(-1)
  if (top?.isUnsaved()) top.save(then)
  else then()
}

/** Goes on at once, unless that would drop what was typed in the dialog or form on top: then it asks. */
export const afterAsking = (then: () => void): void => leaveEach(holders.slice(-1), then)

/** The same for everything on show, before another screen or panel takes its place. */
export const beforeLeaving = (then: () => void): void => leaveEach(holders, then)

/** Answers the event that `shell/windows/closing.ts` sends when someone closes the window. */
export function guardClosing(): void {
  function onclosing(event: Event): void {
    if (!holders.some((holder) => holder.isUnsaved())) return
    event.preventDefault()
    beforeLeaving(() => {
      removeEventListener('closing', onclosing)
      window.close()
    })
  }
  addEventListener('closing', onclosing)
}

function leaveEach(some: readonly Holder[], then: () => void): void {
  const [top, rest] = [some.at(-1), some.slice(0, -1)]
  if (top) top.leave(() => leaveEach(rest, then))
  else then()
}
