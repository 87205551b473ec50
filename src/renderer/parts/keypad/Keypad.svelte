<script lang="ts">
  import type { TargetView } from '../../../main/features/lanes'
  import { counted } from '../../ui/counted'
  import PinDeck from './PinDeck.svelte'

  interface Props {
    target: TargetView
    marked: readonly number[]
    onmark: (pin: number) => void
    onkey: (key: string) => void
  }

  let { target, marked, onmark, onkey }: Props = $props()

  interface PadKey {
    readonly key: string
    readonly caption?: string
    readonly isPossible: boolean
    readonly isMain?: boolean
  }

  const isFivePin = $derived(target.pinValues.length === 5)

  const keys = $derived.by((): PadKey[] => {
    const counts = (...pins: number[]): PadKey[] =>
      isFivePin ? [] : pins.map((count) => ({ key: `${count}`, isPossible: target.counts.includes(count) }))
    return [
      ...counts(7, 8, 9),
      {
        key: 'X',
        caption: target.canStrike && target.slash ? 'all' : 'strike',
        isPossible: target.canStrike,
        isMain: !target.slash,
      },
      ...counts(4, 5, 6),
      {
        key: '/',
        caption: target.slash ?? 'spare',
        isPossible: target.slash !== null,
        isMain: target.slash !== null,
      },
      ...counts(1, 2, 3),
      { key: 'F', caption: 'foul', isPossible: true },
      { key: '-', caption: 'miss', isPossible: true },
      ...(isFivePin ? [] : [{ key: 'S', caption: 'split', isPossible: true }]),
    ]
  })
</script>

<header>
  <h2 class="clip">{target.name}</h2>
  <p class="muted clip">
    Frame {target.frame + 1} · ball {target.position + 1} · {counted(
      target.standing,
      isFivePin ? 'point' : 'pin',
    )} standing
  </p>
</header>
<PinDeck {target} {marked} {onmark} {onkey} />
<div class={['keys', { few: isFivePin }]} role="group" aria-label="Keypad" data-repeats>
  {#each keys as { key, caption, isPossible, isMain } (key)}
    <button
      type="button"
      class={{ main: isMain, miss: key === '-' }}
      tabindex="-1"
      disabled={!isPossible}
      onclick={() => onkey(key)}
    >
      {key === '-' ? '–' : key}
      {#if caption}<small>{caption}</small>{/if}
    </button>
  {/each}
</div>

<style>
  .keys {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(44px, 1fr);
    grid-template-columns: repeat(4, 1fr);
    gap: 0.375rem;
  }
  .few {
    grid-template-columns: repeat(2, 1fr);
  }
  button {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.375rem;
    font-weight: 600;
    line-height: 1.1;
  }
  button:hover:enabled {
    border-color: var(--line-strong);
  }
  button:active:enabled {
    translate: 0 1px;
  }
  button:disabled {
    background: none;
    opacity: 0.35;
  }
  .main {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  :not(.few) > .miss {
    grid-column: span 3;
  }
  small {
    display: block;
    font-size: 0.6875rem;
    font-weight: 400;
  }
</style>
