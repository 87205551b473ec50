<script lang="ts">
  import { call, live, type InputOf } from '../../client.svelte'
  import Figures from '../../parts/leagues/tables/Figures.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  let { of, onclose }: { of: InputOf<'leagues.working'>; onclose: () => void } = $props()

  const working = live(() => call('leagues.working', of))
</script>

{#if working.value}
  {const { name, nights, steps } = $derived(working.value)}
  <Dialog title="{name}: the working" {onclose} widthRem={34}>
    <ol class="stack">
      {#each steps as step (step)}<li>{step}</li>{/each}
    </ol>
    {#if nights.length > 0}
      <Figures label="Games in the average">
        <thead>
          <tr>
            <th scope="col" class="words">Night</th>
            <th scope="col" class="words">Scores</th>
            <th scope="col">Pins</th>
            <th scope="col">Games</th>
          </tr>
        </thead>
        <tbody>
          {#each nights as { label, scores, pins, games }, index (index)}
            <tr>
              <th scope="row" class="words">{label}</th>
              <td class="words">{scores.join(', ')}</td>
              <td>{pins}</td>
              <td>{games}</td>
            </tr>
          {/each}
        </tbody>
      </Figures>
    {/if}
  </Dialog>
{/if}
