<script lang="ts">
  import { call } from '../../client.svelte'
  import GiftCardField from '../../parts/billing/payment/GiftCardField.svelte'
  import MoneyInput from '../../parts/billing/MoneyInput.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { basket } from './basket.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let number = $state('')
  let cents = $state<number | null>(null)

  async function onaccept() {
    const card = { number, cents: cents ?? 0 }
    const answer = await call('till.quote', { giftCards: [card] })
    if (answer.ok) basket.giftCards.push(card)
    return answer
  }
</script>

<Dialog title="Sell or top up a gift card" accept="Add to the sale" {onaccept} {onclose}>
  <div data-transient><GiftCardField unknown="A new card." bind:number /></div>
  <!-- A scanner ends with Enter, which this field's being required turns into a move to it. -->
  <Field label="Amount to put on it"><MoneyInput required bind:cents /></Field>
</Dialog>
