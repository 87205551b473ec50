<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import PaperField from '../../parts/fields/PaperField.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import Form from '../../ui/forms/Form.svelte'

  const draft = $state({ paper: centre.paper, printer: centre.printer })
  const receipts = $state({
    hasRoll: till.rates?.hasRoll ?? false,
    receiptPrinter: till.rates?.receiptPrinter ?? null,
  })
  const printers = live(() => call('printing.printers'))
  const hint = $derived(
    printers.value?.length === 0
      ? 'This PC has no printer. Every sheet can still be saved as a PDF.'
      : 'Enter in a preview prints here.',
  )

  function onsave() {
    const { rates } = till
    if (!rates || (rates.hasRoll === receipts.hasRoll && rates.receiptPrinter === receipts.receiptPrinter))
      return call('settings.save', draft)
    const isSame = draft.paper === centre.paper && draft.printer === centre.printer
    return call('billing.saveReceipts', { ...receipts, sheets: isSame ? undefined : draft })
  }

  const showTestPage = (): void =>
    preview.open({ kind: 'TestPage', title: 'Test page', data: { atMs: Date.now() } })
</script>

{#snippet choices(chosen: string | null, usual: string)}
  {#each new Set([null, chosen, ...(printers.value ?? [])]) as name (name)}
    <option value={name}>{name ?? usual}</option>
  {/each}
{/snippet}

<Form draft={[draft, receipts]} {onsave} saved="Settings saved.">
  <div class="columns">
    <PaperField bind:value={draft.paper} />
    <Field label="Printer" {hint}>
      <select bind:value={draft.printer}>{@render choices(centre.printer, 'This PC’s usual printer')}</select>
    </Field>
  </div>
  {#if till.rates}
    <div class="columns receipts">
      <Check label="Receipts go on an 80 mm roll" bind:checked={receipts.hasRoll} />
      <Field label="Receipt printer">
        <select bind:value={receipts.receiptPrinter}>
          {@render choices(till.rates.receiptPrinter, 'The same printer')}
        </select>
      </Field>
    </div>
  {/if}
  {#snippet actions()}<Button icon={Printer} onclick={showTestPage}>Test page</Button>{/snippet}
</Form>

<style>
  .receipts {
    align-items: end;
  }
</style>
