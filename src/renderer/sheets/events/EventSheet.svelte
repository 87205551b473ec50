<script lang="ts">
  import { longDay } from '../../../shared/time'
  import Drawing from '../../parts/events/Drawing.svelte'
  import EventTable from '../../parts/events/EventTable.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import { cutEventBlock, type EventSheet } from './event-sheet'

  let { data, paper }: { data: EventSheet; paper: Paper } = $props()
</script>

{#snippet signature()}<div class="signature"></div>{/snippet}

<Pages
  paper={{ ...paper, centreName: data.name, address: paper.centreName }}
  title={data.title}
  subtitle={longDay(data.day)}
  legend={data.legend}
  blocks={data.blocks}
  cut={cutEventBlock}
>
  {#snippet block(block)}
    <div class={['event', { signed: 'table' in block && block.isSigned }]}>
      {#if block.heading}<h3>{block.heading}</h3>{/if}
      {#if 'rounds' in block}
        <Drawing label={block.heading} rounds={block.rounds} />
      {:else}
        <EventTable table={block.table} last={block.isSigned ? signature : undefined} lastLabel="Signature" />
      {/if}
    </div>
  {/snippet}
</Pages>

<style>
  .event {
    --line: #999;
    --line-strong: #000;
    --cut: #000;
    --tick: #000;
    --space-2: 5px;
    --cell-padding: 3px;
    --cell-align: top;
    --last-width: 130px;
    --last-align: left;
    font-size: 11.5px;
  }
  h3 {
    margin-bottom: 4px;
  }
  .signed :global(thead) {
    white-space: nowrap;
  }
  .signature {
    height: 30px;
  }
</style>
