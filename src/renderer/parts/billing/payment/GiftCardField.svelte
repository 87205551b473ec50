<!-- @component A gift card's number, typed or scanned, with what is on the card. -->
<script lang="ts">
  import { call, live } from '../../../client.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { money } from '../till.svelte'

  interface Props {
    number: string
    unknown?: string
    /** What the card is to pay, if it can. */
    dueCents?: number
  }

  let { number = $bindable(), unknown = 'No card has this number.', dueCents = 0 }: Props = $props()

  const card = live(() => call('ledger.giftCard', { number }))
  const restCents = $derived(dueCents - (card.value?.balanceCents ?? 0))
  const hint = $derived(
    number.length < 3
      ? 'Type or scan it.'
      : card.refusal || !card.value
        ? unknown
        : `${money(card.value.balanceCents)} is on it${restCents > 0 ? `, which leaves ${money(restCents)} to pay` : ''}.`,
  )
</script>

<Field label="Gift card number" {hint}>
  <input data-autofocus maxlength="60" autocomplete="off" bind:value={number} />
</Field>
