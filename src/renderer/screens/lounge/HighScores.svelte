<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Speed } from '../../../main/features/lounge'
  import { dayOf, shortDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import { speedNames } from '../../parts/lounge/arcade-text'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Choice from '../../ui/forms/Choice.svelte'

  const tables = live(() => call('lounge.highScores'), ['lounge.changed'])
  let speed = $state<Speed>('slow')
  const scores = $derived(tables.value?.[speed])
</script>

<section class="card stack">
  <div class="row">
    <h2 class="grow">High scores</h2>
    <Choice
      label="Speed"
      hideLabel
      options={Object.entries(speedNames) as [Speed, string][]}
      bind:value={speed}
    />
  </div>
  {#if scores?.length}
    <table class="list" aria-label="High scores">
      <thead>
        <tr>
          <th>Name</th><th>Day</th><th class="number">Score</th><th>
            <span class="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {#each scores as { id, name, total, atMs } (id)}
          <tr>
            <th scope="row">{name}</th>
            <td>{shortDay(dayOf(centre, atMs))}</td>
            <td class="number">{total}</td>
            <td class="number">
              <Button
                variant="quiet"
                icon={Trash}
                label="Remove {name}’s {total}"
                onclick={() => attempt('lounge.removeScore', { id })}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if scores}
    <Empty
      icon={Trophy}
      title="No scores at this speed"
      text="The best ten games will be here, where you can take a rude name off."
    />
  {/if}
</section>
