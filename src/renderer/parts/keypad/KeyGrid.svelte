<script lang="ts">
  import type { TargetView } from '../../../main/features/lanes'
  import { keepingUnchanged } from '../../ui/unchanged'

  interface Props {
    target: TargetView
    /** `desk` is laid out as a number pad, and `lane` as a phone. `marks` has no counts, for beside a pin deck. */
    layout: 'desk' | 'lane' | 'marks'
    /** Whether a key that is possible must wait. */
    isHeld?: (key: string) => boolean
    onkey: (key: string) => void
  }

  let { target, layout, isHeld, onkey }: Props = $props()

  const isFivePin = $derived(target.pinValues.length === 5)
  const order = $derived(
    { desk: isFivePin ? 'X/F-' : '789X456/123F-S', lane: '123X456789/F0-', marks: 'X/-F' }[layout],
  )

  function about(key: string): { caption?: string; isPossible: boolean; isMain?: boolean } {
    const { canStrike, slash, counts } = target
    // At the desk X also clears a full rack with a later ball. A bowler is offered only the spare.
    const isAll = canStrike && slash !== null
    if (key === 'X' && isAll && layout === 'desk') return { caption: 'all', isPossible: true }
    if (key === 'X') return { caption: 'strike', isPossible: canStrike && !isAll, isMain: !slash }
    if (key === '/')
      return {
        caption: slash === 'ten-box' && isFivePin ? 'all' : (slash ?? 'spare'),
        isPossible: slash !== null,
        isMain: slash !== null,
      }
    const caption = { F: 'foul', '-': 'miss', S: 'split' }[key]
    return { caption, isPossible: caption !== undefined || counts.includes(Number(key)) }
  }

  const keys = $derived.by(
    keepingUnchanged(() => [...order].map((key) => ({ key, ...about(key), mustWait: isHeld?.(key) }))),
  )
</script>

<div class={['keys', layout, { few: isFivePin }]} role="group" aria-label="Keypad" data-repeats>
  {#each keys as one (one.key)}
    <button
      type="button"
      class={{ main: one.isMain, miss: one.key === '-', clears: one.key === 'X' || one.key === '/' }}
      tabindex={layout === 'desk' ? -1 : 0}
      disabled={!one.isPossible}
      aria-disabled={one.mustWait || undefined}
      onclick={() => one.mustWait || onkey(one.key)}
    >
      {one.key === '-' ? '–' : one.key}
      <small>{one.caption}</small>
    </button>
  {/each}
</div>

<style>
  .keys {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(44px, 1fr);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .desk.few {
    grid-template-columns: repeat(2, 1fr);
  }
  button {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--key-size, 1.375rem);
    font-weight: 600;
    line-height: 1.1;
  }
  .desk button:hover:enabled {
    border-color: var(--line-strong);
  }
  button:active:enabled {
    transform: translateY(1px);
    filter: brightness(var(--pressed, 1));
  }
  button:disabled {
    border-color: var(--sunken);
    background: none;
    color: var(--faint);
  }
  .main {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .desk:not(.few) > .miss {
    grid-column: span 3;
  }
  .lane > .clears {
    grid-row: span 2;
    font-size: calc(var(--key-size) * 1.5);
  }
  small {
    display: block;
    font-size: var(--caption-size, 0.6875rem);
    font-weight: var(--caption-weight, 400);
  }
</style>
