<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  interface Props {
    title: string
    name: string
    save: (name: string) => void
    onclose: () => void
  }

  let { title, name, save, onclose }: Props = $props()
</script>

<Dialog {title} accept="Save" onaccept={() => save(name)} {onclose}>
  <Field label="Name"><input maxlength="60" bind:value={name} /></Field>
</Dialog>
