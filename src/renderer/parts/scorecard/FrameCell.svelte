<script lang="ts">
  import type { BoxView, FrameView, ScorecardView } from '../../../main/features/lanes'
  import { spokenBox, spokenFrame } from './rows'

  interface Props {
    frame: FrameView
    index: number
    sheet: ScorecardView['sheet']
    onPaper: boolean
    /** The ball of this frame that the next key fills. */
    cursor: number | null
    onpick?: (position: number) => void
    /** A Baker frame's bowler, in fewer letters. */
    bowlerLabel?: string
  }

  let { frame, index, sheet, onPaper, cursor, onpick, bowlerLabel }: Props = $props()

  const showsTotal = $derived(frame.total !== null && (frame.settled || !onPaper))
  const word = $derived(
    !showsTotal && (frame.state === 'missed' || frame.state === 'given') ? frame.state : '',
  )

  /** The running total beneath a ball picks it too, so the target is as tall as the row. */
  function pickAbove({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...(currentTarget.previousElementSibling?.children ?? [])]
    const box = frame.boxes[buttons.findIndex((button) => clientX < button.getBoundingClientRect().right)]
    if (box) onpick?.(box.position)
  }
</script>

<!-- A ball changes only text and classes here. Making and removing elements would cost several times as much. -->
{#snippet mark(box: BoxView | null)}
  {const isOwed = $derived(box?.mark === '' && frame.state === 'owing')}
  {#if sheet === 'candlepin' && (box?.clearance === 'strike' || box?.clearance === 'spare')}
    <!-- A candlepin sheet fills one corner for a spare and two for a strike. -->
    <svg viewBox="0 0 10 10" preserveAspectRatio="none" aria-hidden="true">
      <path d={box.clearance === 'strike' ? 'M10 3V10H3ZM0 0H7L0 7Z' : 'M10 3V10H3Z'} />
    </svg>
  {:else}
    <span class={{ split: box?.split, owed: isOwed }}>
      {isOwed ? '?' : box?.mark}
    </span>{#if box?.footnote}<sup>{box.footnote}</sup>{/if}
  {/if}
{/snippet}

<td aria-label={spokenFrame(frame, index)} class={[frame.state, { paper: onPaper }]}>
  <div class={['frame', { island: !onPaper }]}>
    <div class="boxes">
      {#each frame.boxes as box, slot (slot)}
        {const classes = $derived(['box', { cleared: box?.clearance, cursor: box?.position === cursor }])}
        {#if onpick}
          <button
            type="button"
            class={classes}
            tabindex="-1"
            disabled={!box}
            aria-hidden={!box}
            aria-label={box && spokenBox(box, index)}
            aria-current={box?.position === cursor}
            onclick={() => box && onpick(box.position)}
          >
            {@render mark(box)}
          </button>
        {:else}
          <span class={classes}>{@render mark(box)}</span>
        {/if}
      {/each}
    </div>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only enlarges the boxes) -->
    <div class={['total', { pending: !frame.settled, word, picks: onpick }]} onclick={onpick && pickAbove}>
      {showsTotal ? frame.total : word}
    </div>
  </div>
  {#if frame.bowler}<div class={['bowler clip', { up: cursor !== null }]} title={frame.bowler}>
      {bowlerLabel ?? frame.bowler}
    </div>{/if}
</td>

<style>
  td {
    padding: 0;
    border: var(--rule);
    vertical-align: top;
  }
  .frame {
    height: calc(var(--row) - 1px);
  }
  .boxes {
    display: flex;
    justify-content: flex-end;
    height: var(--box, calc(var(--row) * 0.44));
  }
  .box {
    display: flex;
    flex: 0 1 42%;
    align-items: center;
    justify-content: center;
    min-width: 0;
    font-size: var(--mark-size, 1em);
    font-weight: 600;
    line-height: 1;
  }
  .box + .box {
    border-bottom: var(--rule);
    border-left: var(--rule);
  }
  .box:first-child {
    flex-grow: 1;
    border-bottom: 1px solid transparent;
  }
  .cleared {
    color: var(--mark-ink);
    font-weight: 700;
  }
  .cursor {
    border-radius: 0.2em;
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--cursor, var(--accent));
  }
  @media (forced-colors: active) {
    .cursor {
      outline: 2px solid;
    }
  }
  .split {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border: 0.08em solid var(--mark-ink);
    border-radius: 50%;
  }
  .owed {
    color: var(--warning);
  }
  .owing:not(.paper) {
    background: var(--warning-soft);
  }
  sup {
    font-size: 0.6em;
    translate: 0 -0.4em;
  }
  svg {
    width: 100%;
    height: 100%;
    fill: currentColor;
  }
  .total {
    display: grid;
    place-items: center;
    height: calc(var(--row) - var(--box, var(--row) * 0.44) - 1px);
    font-size: 1.22em;
    font-weight: 600;
    line-height: 1;
  }
  .picks {
    cursor: pointer;
    user-select: none;
  }
  .bowler {
    padding: 0.1em 0.2em;
    border-top: var(--rule);
    font-size: max(0.62em, var(--least-text, 0.625rem));
    text-align: center;
  }
  .up {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .pending,
  .word {
    color: var(--muted);
    font-weight: 400;
  }
  .word {
    font-size: 0.73em;
  }
</style>
