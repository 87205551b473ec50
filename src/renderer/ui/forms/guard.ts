import { ask, asking, declined, isMeant } from '../ask'
import { followEdits } from './edits'
import { holdUnsaved, type Holder } from './unsaved'

/** A refusal that has `confirm` is a question, which is put before the form goes on. */
export type Outcome = { ok: true } | { ok: false; message: string; confirm?: () => Promise<Outcome> } | void
export type Save = () => Outcome | Promise<Outcome>

interface Options {
  save: Save
  refuse(message: string): void
  /** Undefined leaves it to the fields. */
  isUnsaved(): boolean | undefined
  /** Whether the question about leaving offers to save. A dialog's does not: its Enter may erase or pay. */
  offersSave?: boolean
}

async function answered(asked: Promise<Outcome>): Promise<Outcome> {
  const outcome = await asked
  if (!outcome || outcome.ok || !outcome.confirm) return outcome
  return (await asking({ followsEnter: true })(outcome)) ? answered(outcome.confirm()) : declined
}

/** The rules that every dialog and form keeps. Attach it to the form, and save and leave through it. */
export function guardForm({ save, refuse, isUnsaved, offersSave = false }: Options) {
  let form: HTMLFormElement
  let edits: ReturnType<typeof followEdits>
  let isBusy = false
  let isAsking = false
  /** While going on from a save or a discard, which must not be asked about again. */
  let isSettled = false

  function settle(then: () => void): void {
    edits.forget()
    isSettled = true
    then()
    isSettled = false
  }

  // With no promise to wait for, it is done before the next key arrives.
  function saveNow(then: () => void): void {
    function finish(outcome: Outcome): void {
      isBusy = false
      if (outcome && !outcome.ok) refuse(outcome.message)
      else settle(then)
    }
    isBusy = true
    const outcome = save()
    if (outcome instanceof Promise)
      void answered(outcome)
        .then(finish)
        .finally(() => (isBusy = false))
    else finish(outcome)
  }

  const holder: Holder = {
    // What is being saved is not being lost, and a save may itself go on to another screen.
    isUnsaved: () => !isBusy && !isSettled && (isUnsaved() ?? edits.areUnsaved()),

    save(then) {
      if (isBusy || !form.reportValidity()) return
      const lines = [...new Set(edits.doubts())]
      if (lines.length === 0) return saveNow(then)
      void isMeant(lines).then((isRight) => isRight && saveNow(then))
    },

    leave(then) {
      if (!holder.isUnsaved()) return then()
      if (isAsking) return
      isAsking = true
      void ask({
        title: 'Discard what you typed?',
        lines: ['It has not been saved.'],
        yes: 'Discard',
        no: 'Keep editing',
        other: offersSave ? 'Save' : undefined,
      }).then((reply) => {
        isAsking = false
        if (reply === 'yes') settle(then)
        else if (reply === 'other') holder.save(then)
      })
    },
  }

  function attach(element: HTMLFormElement): () => void {
    form = element
    edits = followEdits(form)
    return holdUnsaved(holder)
  }

  return { attach, save: holder.save, leave: holder.leave }
}
