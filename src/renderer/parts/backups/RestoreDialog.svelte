<!-- @component Verifies a backup, says what restoring it would do, and restores it. With no path, it starts empty. -->
<script lang="ts">
  import { dayAndTime } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import { gainPhrases, lossPhrases } from './backup-text'
  import { replacing } from './restored'

  let { path, onclose }: { path: string | null; onclose: () => void } = $props()

  const inspection = live(() => call('backups.inspect', path))
  let wantsSalvage = $state(true)
  let isRestoring = $state(false)

  async function restore() {
    const { games = 0, history, setAsideIn, salvageableGames = 0 } = inspection.value ?? {}
    const salvages = wantsSalvage && salvageableGames > 0
    const done = path ? `The backup is restored, with ${counted(games, 'game')}.` : 'The new history is open.'
    isRestoring = true
    const answer = await replacing(
      history === 'damaged' ? `${done} The old file is in ${setAsideIn}.` : done,
      () => (path ? call('backups.restore', { path, salvages }) : call('backups.startEmpty', { salvages })),
    )
    isRestoring = false
    return answer
  }
</script>

{#snippet list(heading: string, phrases: string[], tone: 'loss' | 'gain')}
  {#if phrases.length > 0}
    <section class={tone} aria-label={heading}>
      <h3>{heading}</h3>
      <ul>
        {#each phrases as phrase (phrase)}<li>{phrase}</li>{/each}
      </ul>
    </section>
  {/if}
{/snippet}

<!-- Drawn again once the backup is verified, so that the focus moves to Restore. -->
{#key inspection.value}
  <Dialog
    title={path ? 'Restore a backup' : 'Start an empty history'}
    accept={inspection.value && (path ? 'Restore' : 'Start empty')}
    onaccept={restore}
    {onclose}
    isUnsaved={false}
    widthRem={34}
  >
    {#if inspection.value}
      {const { centreName, games, lastActionAtMs, history, setAsideIn, salvageableGames } = $derived(
        inspection.value,
      )}
      {const lost = $derived(lossPhrases(inspection.value))}
      {#if path}
        <p>
          <strong>{centreName ?? 'This backup'}</strong> with {counted(games, 'game')}{lastActionAtMs
            ? `, as it was on ${dayAndTime(centre, lastActionAtMs)}`
            : ''}.
        </p>
      {:else}
        <p>The desk will open with no settings. Every backup is kept, so you can still restore later.</p>
      {/if}
      {#if history === 'damaged'}
        {#if salvageableGames > 0}
          <div class="gain">
            <Check
              label="Bring over {counted(
                salvageableGames,
                path ? 'newer game' : 'game',
              )} that can still be read"
              bind:checked={wantsSalvage}
            />
          </div>
        {/if}
        <p class="loss">
          {#if !path}Bills, payments, bookings, leagues and accounts are not brought over.
          {:else if salvageableGames > 0 && wantsSalvage}Bills, payments, bookings and league results entered
            after the backup will be missing.
          {:else}Anything entered after the backup will be missing.
          {/if}
          The present history cannot be backed up, so this cannot be reversed here.
        </p>
        <p class="muted">What is left of the old file is kept, in <span class="path">{setAsideIn}</span></p>
      {:else if history === 'missing'}
        {#if path}<p class="loss">Anything entered after that will be missing.</p>{/if}
      {:else if path}
        {@render list('This would be taken off the desk', lost, 'loss')}
        {@render list('This would come back', gainPhrases(inspection.value), 'gain')}
        <p class="muted">
          {lost.length > 0
            ? 'The desk is backed up first. To reverse this, restore the backup marked “Before a restore”.'
            : 'Nothing on this desk would be lost.'}
        </p>
      {/if}
      {#if isRestoring}<p role="status" class="row">
          <progress aria-label="Restoring"></progress> Restoring…
        </p>{/if}
    {:else if inspection.refusal}
      <p role="alert" class="refusal">{inspection.refusal}</p>
    {:else}
      <p role="status" class="row"><progress aria-label="Checking"></progress> Checking…</p>
    {/if}
  </Dialog>
{/key}

<style>
  .loss,
  .gain,
  .refusal {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
  .gain {
    background: var(--sunken);
  }
  .refusal {
    background: var(--danger-soft);
    color: var(--danger);
    font-weight: 600;
  }
  .loss h3 {
    color: var(--warning);
  }
  .path {
    overflow-wrap: anywhere;
  }
  ul {
    margin-top: var(--space-1);
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>
