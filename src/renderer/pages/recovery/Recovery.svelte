<!-- @component The whole window, whenever the history cannot be opened. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy'
  import { attempt, call, live } from '../../client.svelte'
  import BackupList from '../../parts/backups/BackupList.svelte'
  import RestoreFile from '../../parts/backups/RestoreFile.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ToastList from '../../ui/ToastList.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  const retryEveryMs = 3000

  /** The faults that a backup can cure. The rest pass by themselves, or with a little help. */
  const curable: Record<string, string> = {
    'history-damaged': 'Restore the newest backup to carry on. The damaged file will be kept.',
    'damage-found':
      'Restore the newest backup, or carry on for now and restore later. The damaged file will be kept.',
    'history-missing': 'Put the file back if it was moved, or restore the newest backup.',
    'history-foreign': 'It has not been changed. If you restore a backup, it will be kept in another folder.',
    'history-newer':
      'It has not been changed. If you restore an older backup, it will be kept in another folder.',
    bug: 'Nothing has been changed. Try again, or restore a backup.',
  }

  const fault = live(() => call('backups.fault'))
  const advice = $derived(curable[fault.value?.code ?? ''])
  let asksToStartEmpty = $state(false)

  async function retry(isAsked: boolean): Promise<void> {
    await (isAsked ? attempt : call)('backups.retry')
    const answer = await call('backups.fault')
    if (!answer.ok || !answer.value) return
    if (isAsked) toasts.warn(`Still no luck. ${answer.value.message}`)
    fault.refresh()
  }

  $effect(() => {
    if (!fault.value || advice) return
    const timer = setTimeout(() => retry(false), retryEveryMs)
    return () => clearTimeout(timer)
  })
</script>

<main>
  {#if fault.value}
    <div class="card stack">
      <header class="row">
        <LifeBuoy size="2.25rem" strokeWidth={1.5} />
        <h1>{advice ? 'The history needs your attention' : 'The desk cannot open yet'}</h1>
      </header>
      <p role="alert">{fault.value.message}</p>
      <p>{advice ?? 'Nothing is lost. The desk will open by itself once this is put right.'}</p>
      {#if advice}<div class="backups"><BackupList suggestsNewest /></div>{/if}
      <div class="row">
        <Button onclick={() => retry(true)}>
          {fault.value.code === 'damage-found' ? 'Carry on for now' : 'Try again'}
        </Button>
        {#if advice}
          <RestoreFile />
          <span class="grow"></span>
          <Button variant="danger" onclick={() => (asksToStartEmpty = true)}>Start an empty history…</Button>
        {/if}
      </div>
      <p class="muted folder">Data folder: {fault.value.dataDir}</p>
    </div>
  {/if}
</main>
{#if asksToStartEmpty}
  <Dialog
    title="Start an empty history"
    accept="Start empty"
    onaccept={() => call('backups.startEmpty')}
    onclose={() => (asksToStartEmpty = false)}
  >
    <p>
      The desk will open with no games and no settings. The old file and every backup are kept, so you can
      still restore later.
    </p>
  </Dialog>
{/if}
<ToastList />

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100vh;
  }
  .card {
    gap: var(--space-4);
    width: 46rem;
    padding: 2rem;
  }
  header {
    gap: var(--space-3);
  }
  h1 {
    font-size: var(--text-xl);
  }
  [role='alert'] {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--danger-soft);
    color: var(--danger);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .backups {
    position: relative;
    max-height: 36vh;
    overflow: auto;
  }
  .folder {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
