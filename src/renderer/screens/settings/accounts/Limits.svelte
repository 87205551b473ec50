<!-- @component How much an attendant may give away without a manager. It is kept with the rates. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Rates } from '../../../../main/features/billing'
  import { call } from '../../../client.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Form from '../../../ui/forms/Form.svelte'

  let { rates }: { rates: Rates } = $props()

  const { discountLimitPercent, refundLimitCents } = untrack(() => rates)
  const draft = $state({ discountLimitPercent, refundLimitCents })

  const onsave = () =>
    call('billing.saveRates', { ...rates, ...draft, refundLimitCents: draft.refundLimitCents ?? 0 })
</script>

<Form {draft} {onsave} saved="Limits saved." widthRem={28}>
  <div class="columns">
    <Field label="Discounts up to, percent">
      <input type="number" required min="0" max="100" bind:value={draft.discountLimitPercent} />
    </Field>
    <Field label="Refunds up to"><MoneyInput bind:cents={draft.refundLimitCents} /></Field>
  </div>
</Form>
