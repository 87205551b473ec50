<script lang="ts">
  let {
    label,
    checked = $bindable(),
    onchange,
  }: { label: string; checked: boolean; onchange?: () => void } = $props()
</script>

<label class="row"><input type="checkbox" bind:checked {onchange} />{label}</label>

<style>
  label {
    min-height: var(--control);
    width: fit-content;
  }
  input {
    flex: none;
  }
</style>
