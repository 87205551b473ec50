import { call, type Answer, type OutputOf } from '../../client.svelte'
import { isBallKey } from '../../parts/ball-entry/ball-keys.svelte'
import { till } from '../../parts/billing/till.svelte'
import { floor, type Question } from '../../parts/floor/floor.svelte'
import { printVisit } from '../../sheets/scores/print-visit'
import { toasts } from '../../ui/toasts.svelte'
import { soundRefusal } from '../../ui/tone'
import { cautionFor } from './caution'
import { handOver, usualScoring } from './consoles/hand-over'
import { dialog } from './dialogs/dialogs.svelte'

/** Makes a call about whichever lane is selected when its turn comes, and shows any refusal. */
export function onSelectedLane(work: (lane: number) => Promise<Answer>): void {
  floor.queue.add(() => act(work))
}

/** Shows a refusal, or a question for Enter to answer. `done` has the value once there is one. */
async function settle<Value>(
  sent: Promise<Answer<Value>>,
  accept: string,
  done?: (value: Value) => Promise<void>,
): Promise<void> {
  const answer = await sent
  const confirm = !answer.ok && answer.confirm
  const { gamesToCount }: Pick<Question, 'gamesToCount'> = (!answer.ok && answer.question?.detail) || {}
  if (confirm)
    floor.question = {
      text: answer.message,
      accept,
      gamesToCount,
      run: () => settle(confirm(), accept, done),
    }
  else if (floor.keys.accepted(answer)) await done?.(answer.value)
}

function act(work: (lane: number) => Promise<Answer>, accept = 'Go ahead'): Promise<void> {
  floor.keys.reset()
  return settle(work(floor.lane), accept)
}

async function step(direction: 'undo' | 'redo'): Promise<void> {
  async function done({ lane, what }: { lane: number; what: string }): Promise<void> {
    if (lane !== floor.lane) await floor.select(lane)
    floor.keys.remark = { text: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${what}`, isRefusal: false }
  }

  floor.keys.reset()
  const { lane } = floor
  const sent = call(`lanes.${direction}`, { lane })
  const answer = await sent
  const hasBalls = floor.lines.some(({ state }) => state !== 'blank')
  if (answer.ok || answer.code !== 'cannot-undo' || !hasBalls) return settle(sent, 'Go ahead', done)
  // What is final does not bar the way to the balls beneath it.
  const accept = 'Take back the last ball'
  floor.question = {
    text: answer.message,
    accept,
    alsoKey: 'Backspace',
    run: () => settle(call('lanes.undoBall', { lane }), accept, done),
  }
  soundRefusal()
}

export const closeLane = (wholeVisit: boolean): Promise<void> =>
  act((lane) => call('lanes.close', { lane, wholeVisit }), wholeVisit ? 'Close them all' : 'Close the lane')

/** Says yes to closing. A new count has changed the question, which is then put once more and answered too. */
export function closeCounted(isRecounted: boolean): void {
  press('Enter')
  if (isRecounted) floor.queue.add(() => floor.question?.run().then(() => void (floor.question = null)))
}

/** Opens lanes for a waiting party: this one, or else the first whose lanes are free. */
export function seat(id?: number): void {
  async function seated(sent: Promise<Answer<OutputOf<'floor.seat'>>>): Promise<void> {
    const answer = await sent
    if (answer.ok) {
      floor.show(answer.value.selected)
      return handOver(answer.value.visitId, usualScoring())
    }
    const { message, confirm } = answer
    if (!confirm) return floor.abandon(message)
    // Balls typed ahead were for the new party, and must not land on the lane that is still selected.
    const dropped = floor.queue.clear() > 0 ? ' The keys typed after that were not used.' : ''
    floor.question = { text: message + dropped, accept: 'Seat them anyway', run: () => seated(confirm()) }
    soundRefusal()
  }

  floor.queue.add(() => seated(call('floor.seat', { id })))
}

/** A game beyond those that were planned keeps others waiting. It is said, not asked, since balls may be typed ahead. */
function nextGame(): Promise<void> {
  const { lane, play, time, isLeague } = floor.selected.tile
  const isExtra = play && !time && !isLeague && play.gameNumber >= (play.plannedGames ?? 0)
  floor.keys.reset()
  return settle(call('lanes.nextGame', { lane }), 'Start the next game', async () => {
    const caution = isExtra && cautionFor([lane], floor.selected.tile.play?.endsAtMs ?? 0)
    if (caution) toasts.warn(`${caution} Undo takes the new game back.`)
  })
}

async function goToBusyLane(direction: -1 | 1): Promise<void> {
  const busy = floor.tiles.filter(({ play }) => play).map(({ lane }) => lane)
  const lane =
    direction > 0
      ? (busy.find((each) => each > floor.lane) ?? busy[0])
      : (busy.findLast((each) => each < floor.lane) ?? busy.at(-1))
  if (lane) await floor.select(lane)
}

const commands: Readonly<Record<string, () => Promise<void>>> = {
  Backspace: () => (floor.keys.cursor ? floor.keys.press('Backspace') : step('undo')),
  'Ctrl Z': () => step('undo'),
  'Ctrl Y': () => step('redo'),
  PageUp: () => goToBusyLane(-1),
  PageDown: () => goToBusyLane(1),
  K: () => act((lane) => call('lanes.skip', { lane })),
  N: nextGame,
  C: () => closeLane(false),
}

/** Queues a key, from the keyboard or from its button. False if it means nothing here. */
export function press(key: string): boolean {
  const command = commands[key] ?? (isBallKey(key) ? () => floor.keys.press(key) : null)
  if (!command) return false
  floor.queue.add(() => {
    const { question } = floor
    floor.question = null
    return question && (key === 'Enter' || key === question.alsoKey) ? question.run() : command()
  })
  return true
}

/** The visit on the selected lane, or the last one there, once the keys before have landed. */
function selectedVisit(missing: string): Promise<number | undefined> {
  return new Promise((resolve) =>
    floor.queue.add(() => {
      const { play, lastVisit } = floor.selected.tile
      if (!play && !lastVisit) floor.keys.refuse(`Lane ${floor.lane} has no ${missing}.`)
      resolve(play?.visitId ?? lastVisit?.id)
    }),
  )
}

export const printSelected = (): void => printVisit(selectedVisit('sheet to print'))

export function billSelected(): void {
  if (till.rates) dialog.open = { kind: 'bill', visitId: selectedVisit('bill') }
}
