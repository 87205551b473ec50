<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { TextTable } from './text-table'

  /** `action` is a last cell for the row with that index. */
  let { table, action }: { table: TextTable; action?: Snippet<[number]> } = $props()
</script>

<table class="list" aria-label={table.heading}>
  <thead>
    <tr>
      {#each table.columns as { label, isNumber, percent } (label)}
        <th class={{ number: isNumber }} style:width={percent && `${percent}%`}>{label}</th>
      {/each}
      {#if action}<th><span class="visually-hidden">Action</span></th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as row, index (index)}
      <tr class={{ total: table.endsInTotal && index === table.rows.length - 1 }}>
        {#each row as text, column (column)}
          <td class={{ number: table.columns[column]?.isNumber }}>{text}</td>
        {/each}
        {#if action}<td class="number action">{@render action(index)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    overflow-wrap: anywhere;
  }
  th,
  .number {
    white-space: nowrap;
  }
  .total {
    font-weight: 700;
  }
  table.list td.action {
    width: 0;
    padding-block: 0;
  }
</style>
