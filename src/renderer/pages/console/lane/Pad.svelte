<!-- @component Who is up, in their own colour, over the keys for their ball. -->
<script lang="ts">
  import type { TargetView } from '../../../../main/features/lanes'
  import KeyGrid from '../../../parts/keypad/KeyGrid.svelte'
  import PinDeck from '../../../parts/keypad/PinDeck.svelte'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import { shrinkToFit } from '../../../ui/fitting/shrink-to-fit'
  import { desk } from '../link/desk.svelte'
  import type { Scoring, Turn } from './scoring.svelte'

  interface Props {
    scoring: Scoring
    turn: Turn
    target: TargetView
    isCorrecting?: boolean
    namesLane?: boolean
  }

  let { scoring, turn, target, isCorrecting = false, namesLane = false }: Props = $props()

  /** A double tap must not give the next bowler the same ball. */
  const restMs = 400
  let resting = $state<string | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  const box = $derived([target.lineId, target.frame, target.position].join())
  let marked = $derived<readonly number[]>(box ? [] : [])
  const showsDeck = $derived(scoring.showsDeck || target.pinValues.length === 5)
  const canSkip = $derived(
    !isCorrecting && scoring.lines.filter(({ presence }) => presence === 'here').length > 1,
  )

  function onmark(pin: number): void {
    marked = marked.includes(pin) ? marked.filter((each) => each !== pin) : [...marked, pin]
  }

  function onkey(key: string): void {
    if (key === 'Escape') return void (marked = [])
    if (scoring.isBusy) return
    resting = key
    clearTimeout(timer)
    timer = setTimeout(() => (resting = null), restMs)
    desk.remark = null
    void scoring.key(turn, key, showsDeck ? marked : [])
  }
</script>

<div
  class={['pad', { waiting: scoring.isBusy }]}
  role="group"
  aria-label={namesLane ? `Ball entry, lane ${turn.lane}` : 'Ball entry'}
  style:--accent={isCorrecting ? 'var(--warning)' : bowlerColour(target.bowlerNo)}
>
  <header class="row">
    <div class="grow" aria-live="polite">
      <h2 class="clip" {@attach shrinkToFit(target.name)}>{target.name}</h2>
      <p class="clip">
        {isCorrecting ? 'Change frame' : namesLane ? `Lane ${turn.lane} · frame` : 'Frame'}
        {target.frame + 1} · ball {target.position + 1}
      </p>
    </div>
    {#if isCorrecting}
      <button onclick={() => scoring.pick(null)}>Cancel</button>
    {:else if canSkip}
      <button
        aria-label="Skip {target.name}"
        aria-disabled={scoring.isBusy}
        onclick={() => scoring.skip(target)}
      >
        Skip
      </button>
    {/if}
  </header>
  <div class="keys">
    {#if showsDeck}<PinDeck {target} {marked} {onmark} {onkey} forBowlers />{/if}
    <KeyGrid
      {target}
      layout={showsDeck ? 'marks' : 'lane'}
      isHeld={(key) => scoring.isBusy || key === resting}
      {onkey}
    />
  </div>
</div>

<style>
  .pad {
    --on-accent: var(--page);
    --key-size: min(calc(var(--keys-height) / 7.6), 2.5rem);
    --caption-size: 0.8125rem;
    --caption-weight: 600;
    --pressed: 1.4;
    --deck-unit: min(calc(var(--keys-height) / 13.6), 1.3rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }
  header {
    height: 4.375rem;
    padding: 0 0.625rem 0 1rem;
    border-radius: var(--radius-lg);
    background: var(--accent);
    color: var(--page);
    font-size: 2.125rem;
  }
  h2 {
    font-size: 1em;
    letter-spacing: -0.02em;
    line-height: 2.5rem;
  }
  p {
    font-size: 1rem;
    font-weight: 600;
    line-height: 1.2;
  }
  button {
    height: 2.875rem;
    padding: 0 0.875rem;
    border: 2px solid;
    border-radius: var(--radius);
    font-size: 1rem;
    font-weight: 700;
    outline-color: var(--page);
  }
  .keys {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    min-height: var(--keys-height);
  }
  .waiting .keys {
    opacity: 0.3;
    transition: opacity 0.2s 0.3s;
  }
</style>
