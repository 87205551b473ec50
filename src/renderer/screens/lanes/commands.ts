import { call, type Answer } from '../../client.svelte'
import { isBallKey } from '../../parts/ball-entry/ball-keys.svelte'
import { till } from '../../parts/billing/till.svelte'
import { floor } from '../../parts/floor/floor.svelte'
import { printVisit } from '../../sheets/scores/print-visit'
import { dialog } from './dialogs/dialogs.svelte'

/** Makes a call about whichever lane is selected when its turn comes, and shows any refusal. */
export function onSelectedLane(work: (lane: number) => Promise<Answer>): void {
  floor.queue.add(() => act(work))
}

async function act(work: (lane: number) => Promise<Answer>): Promise<void> {
  floor.keys.reset()
  floor.keys.accepted(await work(floor.lane))
}

async function step(direction: 'undo' | 'redo'): Promise<void> {
  floor.keys.reset()
  const answer = await call(`lanes.${direction}`, { lane: floor.lane })
  if (!floor.keys.accepted(answer)) return
  if (answer.value.lane !== floor.lane) await floor.select(answer.value.lane)
  floor.keys.remark = {
    text: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${answer.value.what}`,
    isRefusal: false,
  }
}

/** Does it at once, unless a line is unfinished: then it asks for Enter first. */
async function askingIfUnfinished(
  accept: string,
  work: (lane: number, confirmed: boolean) => Promise<Answer>,
): Promise<void> {
  floor.keys.reset()
  const answer = await work(floor.lane, false)
  if (answer.ok || answer.code !== 'unfinished') floor.keys.accepted(answer)
  else floor.question = { text: answer.message, accept, run: () => act((lane) => work(lane, true)) }
}

export function closeLane(wholeVisit: boolean): Promise<void> {
  const accept = wholeVisit ? 'Close them all' : 'Close the lane'
  return askingIfUnfinished(accept, (lane, confirmed) => call('lanes.close', { lane, confirmed, wholeVisit }))
}

/** Opens lanes for a waiting party: this one, or else the first whose lanes are free. */
export function seat(id?: number): void {
  floor.queue.add(async () => {
    const answer = await call('floor.seat', { id })
    if (answer.ok) floor.show(answer.value.selected)
    else floor.abandon(answer.message)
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
  N: () =>
    askingIfUnfinished('Start the next game', (lane, confirmed) =>
      call('lanes.nextGame', { lane, confirmed }),
    ),
  C: () => closeLane(false),
}

/** Queues a key, from the keyboard or from its button. False if it means nothing here. */
export function press(key: string): boolean {
  const command = commands[key] ?? (isBallKey(key) ? () => floor.keys.press(key) : null)
  if (!command) return false
  floor.queue.add(() => {
    const { question } = floor
    floor.question = null
    return question && key === 'Enter' ? question.run() : command()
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
