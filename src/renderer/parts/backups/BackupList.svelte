<script lang="ts">
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { fileSize, reasonLabels } from './backup-text'
  import RestoreDialog from './RestoreDialog.svelte'

  /** On the recovery screen, the newest backup is the way forward, unless it is of a history that was put away. */
  let { suggestsNewest = false }: { suggestsNewest?: boolean } = $props()

  const backups = live(() => call('backups.list'), ['backups.changed'])
  const suggested = $derived(backups.value?.findIndex(({ reason }) => reason !== 'before-restore'))
  let chosen = $state<string | null>(null)
</script>

{#if backups.value?.length}
  <table class="list" aria-label="Backups">
    <thead>
      <tr>
        <th>Made</th>
        <th>Why</th>
        <th>Where</th>
        <th class="number">Size</th>
        <th><span class="visually-hidden">Restore</span></th>
      </tr>
    </thead>
    <tbody>
      {#each backups.value as { path, atMs, reason, bytes, isInSecondFolder }, index (path)}
        {const isSuggested = $derived(suggestsNewest && index === suggested)}
        <tr>
          <th scope="row">{dayAndTime(centre, atMs)}</th>
          <td>{reasonLabels[reason]}</td>
          <td>{isInSecondFolder ? 'Second folder' : 'This PC'}</td>
          <td class="number">{fileSize(bytes)}</td>
          <td class="number">
            <Button
              variant={isSuggested ? 'primary' : 'plain'}
              autofocus={isSuggested}
              onclick={() => (chosen = path)}
            >
              Restore…
            </Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else if backups.value}
  <p class="muted">There are no backups on this PC.</p>
{/if}
{#if chosen}<RestoreDialog path={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  table.list tbody :is(th, td) {
    padding-block: var(--space-1);
  }
</style>
