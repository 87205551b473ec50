<script lang="ts">
  import { call } from '../../client.svelte'
  import DepartmentInput from '../../parts/billing/DepartmentInput.svelte'
  import MoneyInput from '../../parts/billing/MoneyInput.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { basket } from './basket.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let label = $state('')
  let unitCents = $state<number | null>(null)
  let department = $state('')

  async function onaccept() {
    const item = {
      label: label.trim(),
      unitCents: unitCents ?? NaN,
      department: department.trim() || 'Other',
      taxPercent: null,
    }
    const answer = await call('till.quote', { items: [item] })
    if (answer.ok) basket.add(item)
    return answer
  }
</script>

<Dialog title="An item that is not listed" accept="Add to the sale" {onaccept} {onclose}>
  <Field label="Item"><input maxlength="40" bind:value={label} /></Field>
  <div class="columns">
    <Field label="Price" hint="Taxed at the usual rate.">
      <MoneyInput required bind:cents={unitCents} />
    </Field>
    <Field label="Department"><DepartmentInput placeholder="Other" bind:value={department} /></Field>
  </div>
</Dialog>
