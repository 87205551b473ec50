<!-- @component One row of the rates for parts of the week. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import type { Rates } from '../../../../main/features/billing'
  import type { Currency } from '../../../../shared/money'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Offering from './Offering.svelte'

  interface Props {
    rate: Rates['specials'][number]
    currency: Currency
    onraise?: () => void
    onremove: () => void
  }

  let { rate = $bindable(), currency, onraise, onremove }: Props = $props()
</script>

<Offering what="rate" example="Evening" bind:value={rate} {onremove}>
  {#snippet prices()}
    <Field label="A game"><MoneyInput {currency} placeholder="Standard" bind:cents={rate.gameCents} /></Field>
    <Field label="An hour">
      <MoneyInput {currency} placeholder="Standard" bind:cents={rate.hourCents} />
    </Field>
  {/snippet}
  {#snippet actions()}
    <Button variant="quiet" icon={ArrowUp} label="Move up" disabled={!onraise} onclick={onraise} />
  {/snippet}
</Offering>
