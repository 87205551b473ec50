<script lang="ts">
  import Field from '../../ui/forms/Field.svelte'

  interface Props {
    label?: string
    hint?: string
    required?: boolean
    hasFocus?: boolean
    value: string
  }

  let { label = 'Password', hint, required = true, hasFocus = false, value = $bindable() }: Props = $props()
</script>

<Field {label} {hint}>
  <input type="password" maxlength="200" {required} data-autofocus={hasFocus || undefined} bind:value />
</Field>
