import type { InputOf } from '../../../client.svelte'

export type OpenDraft = InputOf<'floor.open'>

export type LaneDialog =
  /** `headCount` is how many are expected. Those who are not named still get a row. */
  | {
      readonly kind: 'open'
      readonly draft?: OpenDraft
      readonly headCount?: number
      readonly refusal?: string
    }
  | { readonly kind: 'bill'; readonly visitId: Promise<number | undefined> }
  | { readonly kind: 'bowler'; readonly lineId: number }
  | {
      readonly kind:
        | 'go-to'
        | 'transfer'
        | 'add'
        | 'choose'
        | 'edit'
        | 'move-frame'
        | 'party'
        | 'outage'
        | 'stop'
        | 'log'
        | 'leaderboard'
        | 'waiting'
        | 'time'
        | 'console'
    }

/** The dialog that is open on the Lanes screen. It opens at its key, not in the queue, to catch what is typed next. */
export const dialog = $state<{ open: LaneDialog | null }>({ open: null })

export const dialogKeys: Readonly<Record<string, LaneDialog>> = {
  O: { kind: 'open' },
  L: { kind: 'go-to' },
  '+': { kind: 'go-to' },
  T: { kind: 'transfer' },
  A: { kind: 'add' },
  B: { kind: 'choose' },
  E: { kind: 'edit' },
  M: { kind: 'move-frame' },
  V: { kind: 'party' },
  U: { kind: 'outage' },
  J: { kind: 'stop' },
  G: { kind: 'log' },
  R: { kind: 'leaderboard' },
  W: { kind: 'waiting' },
  Q: { kind: 'console' },
  H: { kind: 'time' },
}
