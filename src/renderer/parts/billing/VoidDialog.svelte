<script lang="ts">
  import type { Payment } from '../../../main/features/ledger'
  import { call } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { paymentLabel } from './bill-text'
  import { money } from './till.svelte'

  let { payment, onclose }: { payment: Payment; onclose: () => void } = $props()

  let reason = $state('')
</script>

<Dialog
  title="Void {money(Math.abs(payment.paidCents))}, {paymentLabel(payment).toLowerCase()}"
  accept="Void it"
  isDestructive
  onaccept={() => call('billing.void', { paymentId: payment.id, reason })}
  {onclose}
>
  <Field label="Reason" hint="It leaves the takings and stays on the record. This cannot be undone.">
    <input maxlength="80" placeholder="Wrong amount" bind:value={reason} />
  </Field>
</Dialog>
