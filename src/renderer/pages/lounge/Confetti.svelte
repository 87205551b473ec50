<!-- @component One burst over its positioned parent. With reduced motion there is none. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'

  const colours = ['--accent', '--bowler-0', '--bowler-1', '--bowler-2']
  const between = (least: number, most: number): number => least + Math.random() * (most - least)
</script>

{#if !prefersReducedMotion.current}
  <div aria-hidden="true">
    {#each { length: 48 }, index (index)}
      <i
        style:background="var({colours[index % colours.length]})"
        style:--across="{between(-22, 22)}rem"
        style:--up="{between(-18, -2)}rem"
        style:--spin="{between(-3, 3)}turn"
        style:animation-duration="{between(1.3, 2.2)}s"
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.9rem;
    height: 0.5rem;
    animation: burst ease-out forwards;
  }
  @keyframes burst {
    30% {
      opacity: 1;
      transform: translate(calc(var(--across) * 0.7), var(--up)) rotate(calc(var(--spin) * 0.3));
      animation-timing-function: ease-in;
    }
    to {
      opacity: 0;
      transform: translate(var(--across), 20rem) rotate(var(--spin));
    }
  }
</style>
