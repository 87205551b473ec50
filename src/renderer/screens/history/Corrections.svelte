<script lang="ts">
  import type { CorrectionView } from '../../../main/features/lanes'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'

  let { corrections }: { corrections: readonly CorrectionView[] } = $props()
</script>

{#if corrections.length > 0}
  <div>
    <h3>† Corrections</h3>
    <table class="list" aria-label="Corrections">
      <thead><tr><th>When</th><th>Game</th><th>Before</th><th>After</th></tr></thead>
      <tbody>
        {#each corrections as { atMs, by, name, gameNumber, before, after }, index (index)}
          <tr>
            <td>{dayAndTime(centre, atMs)}{by ? `, by ${by}` : ''}</td>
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
