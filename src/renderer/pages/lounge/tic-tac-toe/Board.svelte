<script lang="ts">
  import type { BoardView } from '../../../../main/features/lounge'
  import MarkShape from './MarkShape.svelte'

  let { board, line, onpick }: Pick<BoardView, 'board' | 'line'> & { onpick: (square: number) => void } =
    $props()

  const middleOf = (square: number): string => `${(square % 3) + 0.5} ${Math.floor(square / 3) + 0.5}`
</script>

<div class="board" role="group" aria-label="Board">
  {#each board as mark, square (square)}
    {const wins = $derived(line?.includes(square))}
    <button
      class={{ wins, faded: line && !wins }}
      aria-label="Square {square + 1}: {mark ?? 'empty'}{wins ? ', in the winning line' : ''}"
      onclick={() => onpick(square)}
    >
      {#if mark}<MarkShape {mark} />{:else}<kbd>{square + 1}</kbd>{/if}
    </button>
  {/each}
  {#if line}
    <svg viewBox="0 0 3 3" aria-hidden="true">
      <path d="M{middleOf(line[0])}L{middleOf(line[2])}" pathLength="1" />
    </svg>
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    width: 100cqmin;
    height: 100cqmin;
  }
  button {
    margin: 0.375rem;
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }
  button:hover {
    background: var(--accent-soft);
  }
  button.wins {
    background: var(--line);
  }
  .faded :global(svg) {
    opacity: 0.35;
  }
  kbd {
    color: var(--muted);
    font: 600 1.75rem var(--font);
  }
  svg {
    position: absolute;
    inset: 0;
    stroke: var(--accent);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    stroke-width: 0.09;
    pointer-events: none;
    animation: strike-through 0.45s ease-out;
  }
  @keyframes strike-through {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
