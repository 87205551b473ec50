<!-- @component Leagues and tournaments share one place in the side bar, and this goes between them. -->
<script lang="ts">
  import { navigation } from '../../navigation.svelte'
  import Choice from '../../ui/forms/Choice.svelte'

  const options = [
    ['leagues', 'Leagues'],
    ['tournaments', 'Tournaments'],
  ] as const
</script>

<div>
  <Choice
    label="Competitions"
    hideLabel
    {options}
    bind:value={() => navigation.current.id, (id) => navigation.go(id)}
  />
</div>

<style>
  div {
    flex: 0 0 12.5rem;
  }
</style>
