import type { InputOf } from '../../client.svelte'

export type OpenDraft = InputOf<'floor.open'>

export type LaneDialog =
  | { readonly kind: 'open'; readonly draft?: OpenDraft; readonly refusal?: string }
  | { readonly kind: 'bowler'; readonly lineId: number }
  | {
      readonly kind:
        'go-to' | 'transfer' | 'add' | 'choose' | 'edit' | 'move-frame' | 'party' | 'outage' | 'leaderboard'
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
  R: { kind: 'leaderboard' },
}
