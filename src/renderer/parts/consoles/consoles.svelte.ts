import type { SelfScoring, WaitingCall } from '../../../main/features/consoles'
import { attempt, call, on, type OutputOf } from '../../client.svelte'
import { keepUnchanged } from '../../ui/unchanged'
import { floor } from '../floor/floor.svelte'
import { troubleOn } from './console-text'

let state = $state.raw<OutputOf<'consoles.floor'>>({ isOn: false, trouble: null, lanes: [] })

/** The lanes that score themselves, as the desk knows them. */
export const consoles = {
  get isOn(): boolean {
    return state.isOn
  },
  /** Why they are not being served, though they are on. */
  get trouble(): string | null {
    return state.trouble
  },
  /** The oldest first. */
  get calls(): (WaitingCall & { lane: number })[] {
    const all = state.lanes.flatMap(({ lane, calls }) => calls.map((each) => ({ ...each, lane })))
    return all.sort((a, b) => a.id - b.id)
  },
  get lanes(): readonly SelfScoring[] {
    return state.lanes
  },
  on: (lane: number): SelfScoring | undefined => state.lanes.find((each) => each.lane === lane),

  async load(): Promise<void> {
    const answer = await call('consoles.floor')
    if (answer.ok) state = keepUnchanged(state, answer.value)
  },

  /** Opens the demo's stand-in for a phone, on the selected lane or else the first that is in play. */
  tryInDemo(): void {
    const { lane } = [floor.selected.tile, ...floor.tiles].find(({ play }) => play) ?? floor.selected.tile
    void attempt('consoles.tryInDemo', { lane })
  },
}

for (const event of ['consoles.networkChanged', 'stale'] as const) on(event, () => void consoles.load())
on('consoles.changed', () => void (state.isOn && consoles.load()))

// A ball asks nothing more of main, unless it ends a warning that none has come.
on('floor.changed', (changed) => {
  const wasQuiet = changed.some(({ tile }) => {
    const own = consoles.on(tile.lane)
    return own && troubleOn(own, tile, Date.now()) !== null
  })
  if (wasQuiet) void consoles.load()
})
