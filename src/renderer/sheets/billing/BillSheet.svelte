<script lang="ts">
  import type { Bill } from '../../../main/features/billing'
  import { billedTo } from '../../parts/billing/bill-text'
  import BillTable from '../../parts/billing/bill/BillTable.svelte'
  import type { Paper } from '../paper'
  import type { Shape } from './receipt'
  import Slip from './Slip.svelte'

  let { data, paper }: { data: { bill: Bill; shape: Shape }; paper: Paper } = $props()
  const { bill, shape } = $derived(data)
</script>

<Slip {paper} {shape} title="Bill {bill.visitId}" atMs={bill.openedAtMs} heading={billedTo(bill)}>
  <BillTable {bill} />
</Slip>
