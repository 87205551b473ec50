import type { GamesToCount } from '../../../main/features/billing'
import type { FloorLane, Tile, WaitingParty } from '../../../main/features/floor'
import type { LineView } from '../../../main/features/lanes'
import { call, on } from '../../client.svelte'
import { createQueue } from '../../ui/input/queue'
import { keepUnchanged } from '../../ui/unchanged'
import { BallKeys } from '../ball-entry/ball-keys.svelte'

/** A question that Enter answers. It lives in the queue's order, so keys typed ahead reach it. */
export interface Question {
  readonly text: string
  readonly accept: string
  /** A key that answers it as Enter does. */
  readonly alsoKey?: string
  /** Where closing needs a number as well as a yes. */
  readonly gamesToCount?: GamesToCount
  run(): Promise<unknown>
}

/** What the Lanes screen shows. It outlives the screen, so coming back to it costs nothing. */
class Floor {
  tiles = $state.raw<readonly Tile[]>([])
  selected = $state.raw<FloorLane>() as FloorLane
  waiting = $state.raw<readonly WaitingParty[]>([])
  question = $state.raw<Question | null>(null)

  /** One queue orders balls, lane changes and openings, however fast they are typed. */
  readonly queue = createQueue()

  readonly keys = new BallKeys({
    lines: () => this.lines,
    live: { lane: () => this.lane, up: () => this.selected.sheet?.up ?? null },
  })

  // Derived, so that a ball wakes nothing that reads only the lane's number.
  readonly lane: number = $derived(this.selected.tile.lane)
  readonly lines: readonly LineView[] = $derived(
    this.selected.sheet?.squads.flatMap(({ lines }) => lines) ?? [],
  )

  async load(): Promise<void> {
    const answer = await call('floor.get')
    if (!answer.ok) return this.keys.refuse(answer.message)
    this.tiles = keepUnchanged(this.tiles, answer.value.tiles)
    this.selected = keepUnchanged(this.selected, answer.value.selected)
    void this.loadWaiting()
  }

  async loadWaiting(): Promise<void> {
    const answer = await call('floor.waiting')
    if (answer.ok) this.waiting = answer.value
  }

  show(lane: FloorLane): void {
    this.selected = lane
    this.question = null
    this.keys.reset()
  }

  async select(lane: number): Promise<void> {
    const answer = await call('floor.select', { lane })
    if (answer.ok) this.show(answer.value)
    else this.abandon(answer.message)
  }

  /** Keys typed ahead were meant for a lane that could not be reached, so they must not land on this one. */
  abandon(reason: string): void {
    const dropped = this.queue.clear()
    this.keys.refuse(dropped > 0 ? `${reason} The keys typed after that were not used.` : reason)
  }

  take(changed: readonly FloorLane[]): void {
    // A ball moves the estimates too little to ask for them again.
    if (this.waiting.length > 0 && changed.some(({ lastBall }) => !lastBall)) void this.loadWaiting()
    this.tiles = this.tiles.map((tile) => changed.find((each) => each.tile.lane === tile.lane)?.tile ?? tile)
    const selected = changed.find(({ tile }) => tile.lane === this.lane)
    if (selected) this.selected = keepUnchanged(this.selected, selected)
  }
}

export const floor = new Floor()

on('floor.changed', (changed) => floor.take(changed))
on('floor.waitingChanged', () => void floor.loadWaiting())
for (const event of ['settings.changed', 'stale'] as const)
  on(event, () => floor.queue.add(() => floor.load()))
