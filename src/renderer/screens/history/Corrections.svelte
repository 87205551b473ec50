<script lang="ts">
  import type { CorrectionView } from '../../../main/features/lanes'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'

  let { corrections }: { corrections: readonly CorrectionView[] } = $props()

  const staff = live(() => call('accounts.get'))
</script>

{#if corrections.length > 0}
  <div>
    <h3>† Corrections</h3>
    <table class="list" aria-label="Corrections">
      <thead><tr><th>When</th><th>Game</th><th>Before</th><th>After</th></tr></thead>
      <tbody>
        {#each corrections as { atMs, accountId, name, gameNumber, before, after }, index (index)}
          {const by = $derived(staff.value?.members.find(({ id }) => id === accountId))}
          <tr>
            <td>{dayAndTime(centre, atMs)}{by ? `, by ${by.username}` : ''}</td>
            <th scope="row">{name}, game {gameNumber}</th>
            <td>{before}</td>
            <td>{after}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  table {
    font-size: var(--text-sm);
  }
</style>
