<script lang="ts">
  import { call, confirming } from '../../client.svelte'
  import MoneyInput from '../../parts/billing/MoneyInput.svelte'
  import { money } from '../../parts/billing/till.svelte'
  import { printReceipt } from '../../sheets/billing/receipt'
  import { isMeant } from '../../ui/ask'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  let { way, onclose }: { way: 'in' | 'out'; onclose: () => void } = $props()

  let cents = $state<number | null>(null)
  let reason = $state('')

  async function onaccept() {
    const said = `${money(cents ?? 0)} paid ${way}.`
    const answer = await confirming(
      call('till.moveCash', { way, cents: cents ?? 0, reason }),
      ({ message }) => isMeant([message]),
    )
    if (!answer) return { ok: false, message: 'Nothing was paid out.' } as const
    if (answer.ok) toasts.tell(said, { label: 'Slip', run: () => printReceipt(answer.value.entryId) })
    return answer
  }
</script>

<Dialog
  title={way === 'in' ? 'Cash into the drawer' : 'Cash out of the drawer'}
  accept="Pay {way}"
  {onaccept}
  {onclose}
>
  <Field label="Amount"><MoneyInput bind:cents /></Field>
  <Field label="Reason" hint="It counts in the drawer, and is no sale.">
    <input
      maxlength="80"
      placeholder={way === 'in' ? 'Change from the bank' : 'Bakery delivery'}
      bind:value={reason}
    />
  </Field>
</Dialog>
