<!-- @component Verifies a backup, says what restoring it would set aside, and restores it. -->
<script lang="ts">
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { counted } from '../../ui/counted'
  import Dialog from '../../ui/Dialog.svelte'
  import { lossPhrases } from './backup-text'
  import { restoredNote } from './restored'

  let { path, onclose }: { path: string; onclose: () => void } = $props()

  const inspection = live(() => call('backups.inspect', path))
  let isRestoring = $state(false)

  async function restore() {
    isRestoring = true
    restoredNote.leave(`The backup is restored, with ${counted(inspection.value?.games ?? 0, 'game')}.`)
    const answer = await call('backups.restore', path)
    if (!answer.ok) restoredNote.take()
    isRestoring = false
    return answer
  }
</script>

<!-- Drawn again once the backup is verified, so that the focus moves to Restore. -->
{#key inspection.value}
  <Dialog
    title="Restore a backup"
    accept={inspection.value && 'Restore'}
    onaccept={restore}
    {onclose}
    widthRem={32}
  >
    {#if inspection.value}
      {const { centreName, games, lastActionAtMs, loss } = $derived(inspection.value)}
      {const lost = $derived(loss ? lossPhrases(loss) : [])}
      <p>
        <strong>{centreName ?? 'This backup'}</strong> with {counted(games, 'game')}{lastActionAtMs
          ? `, as it was on ${dayAndTime(centre, lastActionAtMs)}`
          : ''}.
      </p>
      {#if !loss}
        <p class="loss">Anything entered after that will be missing. What is left of the old file is kept.</p>
      {:else if lost.length > 0}
        <div class="loss">
          <h3>This would be taken off the desk</h3>
          <ul>
            {#each lost as phrase (phrase)}<li>{phrase}</li>{/each}
          </ul>
        </div>
        <p class="muted">
          The desk is backed up first. To reverse this, restore the backup marked “Before a restore”.
        </p>
      {:else}
        <p class="muted">Nothing on this desk would be lost.</p>
      {/if}
      {#if isRestoring}<p role="status" class="row">
          <progress aria-label="Restoring"></progress> Restoring…
        </p>{/if}
    {:else if inspection.refusal}
      <p role="alert" class="refusal">{inspection.refusal}</p>
    {:else}
      <p role="status" class="row"><progress aria-label="Checking"></progress> Checking the backup…</p>
    {/if}
  </Dialog>
{/key}

<style>
  .loss,
  .refusal {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
  .refusal {
    background: var(--danger-soft);
    color: var(--danger);
    font-weight: 600;
  }
  h3 {
    color: var(--warning);
  }
  ul {
    margin-top: var(--space-1);
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>
