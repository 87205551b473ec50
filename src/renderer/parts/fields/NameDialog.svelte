<script lang="ts" module>
  import type { Save } from '../../ui/forms/guard'

  export interface Naming {
    readonly title: string
    readonly name: string
    readonly hint?: string
    save(name: string): ReturnType<Save>
  }
</script>

<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { title, name, hint, save, onclose }: Naming & { onclose: () => void } = $props()
</script>

<Dialog {title} accept="Save" onaccept={() => save(name)} {onclose}>
  <Field label="Name" {hint}><input maxlength="60" bind:value={name} /></Field>
</Dialog>
