<script lang="ts">
  import { call, live } from '../../client.svelte'
  import { billedTo } from '../../parts/billing/bill-text'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { basket } from './basket.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let lane = $state<number | null>(null)
  let bowlerNo = $state<number | null>(null)
  const asked = live(() => call('till.billOn', { lane: lane ?? 0 }))
  const bill = $derived(asked.refusal ? undefined : asked.value)

  async function onaccept() {
    const found = await call('till.billOn', { lane: lane ?? 0 })
    if (!found.ok) return found
    const answer = await call('till.putOnBill', {
      visitId: found.value.visitId,
      bowlerNo,
      items: basket.items,
    })
    if (!answer.ok) return answer
    basket.clear()
    toasts.tell(`Put on the bill of ${billedTo(found.value)}.`)
    return answer
  }
</script>

<Dialog title="Put on a lane’s bill" accept="Put it on" {onaccept} {onclose}>
  <div class="columns">
    <Field label="Lane" hint={bill ? billedTo(bill) : (lane !== null && asked.refusal) || 'Its number.'}>
      <input type="number" required min="1" bind:value={lane} oninput={() => (bowlerNo = null)} />
    </Field>
    <Field label="For" hint="If the bill is split by bowler.">
      <select bind:value={bowlerNo}>
        <option value={null}>Everyone</option>
        {#each bill?.shares ?? [] as share (share.bowlerNo)}<option value={share.bowlerNo}>
            {share.name}
          </option>{/each}
      </select>
    </Field>
  </div>
</Dialog>
