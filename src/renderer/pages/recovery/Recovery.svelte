<!-- @component The whole window, whenever the history cannot be opened. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy'
  import { attempt, call, live } from '../../client.svelte'
  import BackupList from '../../parts/backups/BackupList.svelte'
  import RepairButton from '../../parts/backups/RepairButton.svelte'
  import RestoreDialog from '../../parts/backups/RestoreDialog.svelte'
  import RestoreFile from '../../parts/backups/RestoreFile.svelte'
  import Button from '../../ui/Button.svelte'
  import ToastList from '../../ui/ToastList.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  const retryEveryMs = 3000

  /** The faults that a backup can cure. The rest pass by themselves, or with a little help. */
  const curable: Record<string, string> = {
    'history-damaged': 'Restore the newest backup, or try a repair. The damaged file will be kept.',
    'damage-found':
      'A repair keeps every record, and makes the indexes and totals afresh. The damaged file will be kept.',
    'history-missing': 'Put the file back if it was moved, or restore the newest backup.',
    'history-foreign': 'It has not been changed. If you restore a backup, it will be kept in another folder.',
    'history-newer':
      'It has not been changed. If you restore an older backup, it will be kept in another folder.',
    bug: 'Nothing has been changed. Try again, try a repair, or restore a backup.',
  }

  const fault = live(() => call('backups.fault'))
  const advice = $derived(curable[fault.value?.code ?? ''])
  /** Why a repair was refused. */
  let beyondRepair = $state<string>()
  const code = $derived(fault.value?.code ?? '')
  const mayRepair = $derived(!beyondRepair && ['history-damaged', 'damage-found', 'bug'].includes(code))
  const suggestsRepair = $derived(mayRepair && code === 'damage-found')
  let asksToStartEmpty = $state(false)

  async function retry(isAsked: boolean): Promise<void> {
    await (isAsked ? attempt : call)('backups.retry')
    const answer = await call('backups.fault')
    if (!answer.ok || !answer.value) return
    if (isAsked) toasts.warn(`Still no luck. ${answer.value.message}`)
    fault.refresh()
  }

  $effect(() => {
    if (advice) return
    const timer = setInterval(() => retry(false), retryEveryMs)
    return () => clearInterval(timer)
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
      <p aria-live="polite">
        {beyondRepair ?? advice ?? 'Nothing is lost. The desk will open by itself once this is put right.'}
      </p>
      {#if advice}
        {#key suggestsRepair}<div class="backups"><BackupList suggestsNewest={!suggestsRepair} /></div>{/key}
      {/if}
      <div class="row">
        {#if mayRepair}<RepairButton
            isSuggested={suggestsRepair}
            onrefused={(why) => (beyondRepair = why)}
          />{/if}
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
  {:else}
    <p role="status">{fault.refusal ?? 'Opening…'}</p>
  {/if}
</main>
{#if asksToStartEmpty}<RestoreDialog path={null} onclose={() => (asksToStartEmpty = false)} />{/if}
<ToastList />

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100vh;
  }
  .card {
    gap: var(--space-4);
    width: 52rem;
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
