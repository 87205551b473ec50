<script lang="ts">
  import { call, live } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import RepairButton from '../../../parts/backups/RepairButton.svelte'
  import { restoredNote } from '../../../parts/backups/restored'
  import Button from '../../../ui/Button.svelte'
  import { toasts } from '../../../ui/toasts.svelte'
  import WarningBar from './WarningBar.svelte'

  const status = live(() => call('backups.status'), ['backups.changed'])
  const problem = $derived(
    status.value?.isDamaged
      ? 'The history is damaged, and cannot be backed up until it is repaired or restored.'
      : status.value?.problem,
  )
  const isOnSettings = $derived(navigation.current.id === 'settings')
  /** The room is needed on a busy night. The warning returns at the next start, and stays in Settings. */
  let putAside = $state<string>()

  const showBackups = (): void => navigation.go('settings', { panel: 'backups' })

  const note = restoredNote.take()
  if (note) toasts.tell(note, { label: 'Backups', run: showBackups })
</script>

{#if problem && (problem !== putAside || isOnSettings)}
  <WarningBar label="Backup warning" text={problem}>
    {#if status.value?.isDamaged}
      <RepairButton />
    {:else}
      <Button disabled={status.value?.isBusy} onclick={() => call('backups.tryAgain')}>Try again</Button>
    {/if}
    {#if !isOnSettings}
      <Button onclick={showBackups}>Backups</Button>
      <Button variant="quiet" onclick={() => (putAside = problem)}>Not now</Button>
    {/if}
  </WarningBar>
{/if}
