<script lang="ts">
  import type { FigureGroup } from './report-text'

  let { group }: { group: FigureGroup } = $props()
</script>

<h3>{group.heading}</h3>
<dl>
  {#each group.figures as [label, value], index (label)}
    <div class={{ total: group.endsInTotal && index === group.figures.length - 1 }}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    margin-top: var(--space-1);
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0.2em 0;
  }
  dd {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .total {
    border-top: 1px solid var(--line);
    font-weight: 700;
  }
</style>
