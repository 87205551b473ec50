<script lang="ts">
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { billedTo } from '../../parts/billing/bill-text'
  import BillTable from '../../parts/billing/BillTable.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import type { Receipt } from './receipt'

  let { data, paper }: { data: Receipt; paper: Paper } = $props()
  const { bill, shape } = $derived(data)
</script>

<Pages
  {paper}
  {shape}
  title="{bill.dueCents > 0 ? 'Bill' : 'Receipt'} {bill.visitId}"
  subtitle={dayAndTime(centre, bill.openedAtMs)}
  legend="Thank you for bowling with us."
  blocks={[bill]}
>
  {#snippet block()}
    <div class={shape}>
      <h3>{billedTo(bill)}</h3>
      <BillTable {bill} />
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
