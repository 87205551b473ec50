<!-- @component An X or an O that fills its parent, and draws itself in. -->
<script lang="ts">
  import type { Mark } from '../../../../main/features/lounge'

  let { mark }: { mark: Mark } = $props()
</script>

<svg viewBox="0 0 100 100" class={mark} aria-hidden="true">
  {#if mark === 'X'}
    <path d="M27 27L73 73" pathLength="1" /><path d="M73 27L27 73" pathLength="1" />
  {:else}
    <circle cx="50" cy="50" r="26" pathLength="1" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    fill: none;
    stroke: var(--bowler-0);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    stroke-width: 12;
    animation: draw 0.25s ease-out;
  }
  .X {
    stroke: var(--bowler-1);
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
