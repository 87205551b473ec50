<!-- @component The page or the roll that a bill or a receipt stands on. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import type { Shape } from './receipt'

  interface Props {
    paper: Paper
    shape: Shape
    title: string
    atMs: number
    heading: string
    legend?: string
    children: Snippet
  }

  let { atMs, heading, legend = 'Thank you for bowling with us.', children, ...page }: Props = $props()
</script>

<Pages {...page} {legend} subtitle={dayAndTime(centre, atMs)} blocks={[heading]}>
  {#snippet block()}
    <div class={page.shape}>
      {#if heading}<h3>{heading}</h3>{/if}
      {@render children()}
    </div>
  {/snippet}
</Pages>

<style>
  h3 {
    margin-bottom: 6px;
    overflow-wrap: anywhere;
  }
  .portrait {
    --text-xs: 11px;
    font-size: 14px;
  }
</style>
