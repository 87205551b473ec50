<!-- @component A table of a tournament, with its cut line, for the screen and for paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ShownTable } from '../../../main/features/tournaments'

  interface Props {
    table: ShownTable
    /** A last cell for the row with that key, under this heading. */
    last?: Snippet<[string]>
    lastLabel?: string
  }

  let { table, last, lastLabel }: Props = $props()

  const nameColumn = $derived(
    table.columns.findIndex(({ label }) => ['Bowler', 'Team', 'Name', 'Contest'].includes(label)),
  )
</script>

<table class="list" aria-label={table.title}>
  <thead>
    <tr>
      {#each table.columns as { label, isNumber }, column (column)}
        <th scope="col" class={{ number: isNumber, leading: column < nameColumn }}>{label}</th>
      {/each}
      {#if last}<th scope="col" class="last">
          <span class={{ 'visually-hidden': !lastLabel }}>{lastLabel ?? 'Action'}</span>
        </th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as { key, cells, isOut }, index (key)}
      <tr class={{ muted: isOut }}>
        {#each cells as text, column (column)}
          {#if column === nameColumn}
            <th scope="row">{text}</th>
          {:else}
            <td
              class={{
                number: table.columns[column]?.isNumber,
                total: table.columns[column]?.label === 'Total',
              }}
            >
              {text}
            </td>
          {/if}
        {/each}
        {#if last}<td class="last">{@render last(key)}</td>{/if}
      </tr>
      {#if table.cut?.after === index + 1}
        <tr class="cut"><td colspan={cells.length + (last ? 1 : 0)}>{table.cut.label}</td></tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table.list :is(th, td) {
    padding-block: var(--cell-padding, 0.3125rem);
    vertical-align: var(--cell-align, middle);
  }
  tbody :is(th, td:not(.number)) {
    overflow-wrap: anywhere;
  }
  tbody th {
    min-width: 11em;
  }
  td.number,
  .leading {
    white-space: nowrap;
  }
  .leading {
    width: 3.5em;
  }
  .total {
    font-weight: 700;
  }
  table.list .last {
    --control: 1.5rem;
    width: var(--last-width, 0);
    text-align: var(--last-align, right);
  }
  table.list td.last {
    padding-block: 0;
  }
  table.list .cut td {
    padding-block: 0;
    border-block: 2px solid var(--cut, var(--accent));
    color: var(--cut, var(--accent));
    font-size: var(--text-xs);
    font-weight: 700;
    text-align: center;
  }
</style>
