<script lang="ts">
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: { atMs: number }; paper: Paper } = $props()
</script>

<Pages
  {paper}
  title="Test page"
  subtitle={dayAndTime(centre, data.atMs)}
  legend="If this line is whole, nothing is cut off at the foot."
  blocks={[0]}
>
  {#snippet block()}
    <div class="stack">
      <h3>The printer works</h3>
      <p>
        This page is laid out for {paper.size === 'a4' ? 'A4' : 'Letter'} paper. If an edge is cut off, choose the
        other size in Settings.
      </p>
      <p>The bar below is 100 mm long. If it is shorter, the printer is shrinking pages to fit.</p>
      <div class="ruler">
        {#each { length: 10 }}<span></span>{/each}
      </div>
      <p>If a name below is drawn as boxes, this PC lacks a font for its script.</p>
      <p class="names">Zoë · José Núñez · Søren · Ольга · Αλέξης · 李明 · مريم</p>
    </div>
  {/snippet}
</Pages>

<style>
  .ruler {
    display: flex;
    width: 100mm;
    height: 6mm;
    border: 1px solid;
  }
  .ruler span {
    flex: 1;
  }
  .ruler span + span {
    border-left: 1px solid;
  }
  .names {
    font-size: 16px;
  }
</style>
