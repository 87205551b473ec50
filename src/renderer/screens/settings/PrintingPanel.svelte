<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import PaperField from '../../parts/fields/PaperField.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import SettingsForm from './SettingsForm.svelte'

  const draft = $state({ paper: centre.paper, printer: centre.printer })
  const printers = live(() => call('printing.printers'))
  const hint = $derived(
    printers.value?.length === 0
      ? 'This PC has no printer. Every sheet can still be saved as a PDF.'
      : 'Enter in a preview prints here.',
  )

  const showTestPage = (): void =>
    preview.open({ kind: 'TestPage', title: 'Test page', data: { atMs: Date.now() } })
</script>

<SettingsForm {draft}>
  <div class="columns">
    <PaperField bind:value={draft.paper} />
    <Field label="Printer" {hint}>
      <select bind:value={draft.printer}>
        {#each new Set([null, centre.printer, ...(printers.value ?? [])]) as name (name)}
          <option value={name}>{name ?? 'This PC’s usual printer'}</option>
        {/each}
      </select>
    </Field>
  </div>
  {#snippet actions()}<Button icon={Printer} onclick={showTestPage}>Test page</Button>{/snippet}
</SettingsForm>
