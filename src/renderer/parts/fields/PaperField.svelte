<script lang="ts">
  import Choice from '../../ui/forms/Choice.svelte'

  let { value = $bindable() }: { value: 'letter' | 'a4' } = $props()
</script>

<Choice
  label="Paper"
  bind:value
  options={[
    ['letter', 'Letter'],
    ['a4', 'A4'],
  ]}
/>
