<!-- @component Money that is neither dues nor a prize: into the prize fund, or out for an expense. -->
<script lang="ts">
  import { call } from '../../../client.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import TakePayment from '../../../parts/billing/TakePayment.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { leagueId, isExpense, onclose }: { leagueId: number; isExpense: boolean; onclose: () => void } =
    $props()

  let reason = $state('')
  let cents = $state<number | null>(null)
</script>

<TakePayment
  title={isExpense ? 'Pay an expense' : 'Add to the prize fund'}
  dueCents={(isExpense ? -1 : 1) * (cents || 0)}
  accept={isExpense && !cents ? 'Pay out' : undefined}
  onpay={(tender) =>
    call(isExpense ? 'leagues.payExpense' : 'leagues.payIn', { leagueId, cents: cents ?? 0, reason, tender })}
  {onclose}
>
  <div class="columns">
    <Field label="What for">
      <input
        data-autofocus
        maxlength="80"
        placeholder={isExpense ? 'Trophies' : 'Brought forward'}
        bind:value={reason}
      />
    </Field>
    <Field label="Sum"><MoneyInput bind:cents /></Field>
  </div>
</TakePayment>
