<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { call, live } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import { restoredNote } from '../../../parts/backups/restored'
  import Button from '../../../ui/Button.svelte'
  import { toasts } from '../../../ui/toasts.svelte'

  const status = live(() => call('backups.status'), ['backups.changed'])
  const problem = $derived(status.value?.problem)
  const isOnSettings = $derived(navigation.current.id === 'settings')
  /** The room is needed on a busy night. The warning returns at the next start, and stays in Settings. */
  let putAside = $state<string>()

  const showBackups = (): void => navigation.go('settings', { panel: 'backups' })

  const note = restoredNote.take()
  if (note) toasts.tell(note, { label: 'Backups', run: showBackups })
</script>

{#if problem && (problem !== putAside || isOnSettings)}
  <aside class="row" aria-label="Backup warning">
    <TriangleAlert size="1.125rem" />
    <p class="grow" role="alert">{problem}</p>
    <Button disabled={status.value?.isBusy} onclick={() => call('backups.backUpNow')}>Try again</Button>
    {#if !isOnSettings}
      <Button onclick={showBackups}>Backups</Button>
      <Button variant="quiet" onclick={() => (putAside = problem)}>Not now</Button>
    {/if}
  </aside>
{/if}

<style>
  aside {
    --control: 1.75rem;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
</style>
