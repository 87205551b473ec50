<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import Usb from '@lucide/svelte/icons/usb'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import BackupList from '../../parts/backups/BackupList.svelte'
  import RestoreFile from '../../parts/backups/RestoreFile.svelte'
  import Button from '../../ui/Button.svelte'

  const status = live(() => call('backups.status'), ['backups.changed'])
</script>

{#if status.value?.isDemo}
  <p class="muted">The demo centre is not backed up. Leave it to see your own backups.</p>
{:else if status.value}
  {const { folder, last, secondFolder, isCopied, isBusy } = $derived(status.value)}
  <div class="panel stack">
    <div class="columns">
      <section class="stack" aria-labelledby="last-backup">
        <h3 id="last-backup">Last good backup</h3>
        <div class="grow" role="status">
          {#if isBusy}
            <p class="state row"><progress aria-label="Backing up"></progress> Backing up…</p>
          {:else if last}
            <p class="state good row"><CircleCheck size="1.125rem" /> {dayAndTime(centre, last.atMs)}</p>
          {:else}
            <p class="state">None yet</p>
          {/if}
          <p class="muted">One is made and verified every day, in <span class="path">{folder}</span></p>
        </div>
        <div class="row">
          <Button variant="primary" onclick={() => isBusy || attempt('backups.backUpNow')}>
            Back up now
          </Button>
        </div>
      </section>
      <section class="stack" aria-labelledby="second-folder">
        <h3 id="second-folder">Second folder</h3>
        <div class="grow">
          {#if !secondFolder}
            <p class="state">None</p>
            <p class="muted">A copy on a USB stick or another disk survives the loss of this PC.</p>
          {:else}
            <p class={['state row', { good: isCopied }]}>
              {#if isCopied}<CircleCheck size="1.125rem" /> Up to date{:else}Waiting for a copy{/if}
            </p>
            <p class="muted">Each backup is copied to <span class="path">{secondFolder}</span></p>
          {/if}
        </div>
        <div class="row">
          <Button icon={Usb} onclick={() => attempt('backups.chooseSecondFolder')}>Choose a folder…</Button>
          {#if secondFolder}<Button onclick={() => attempt('backups.dropSecondFolder')}>
              Stop copying
            </Button>{/if}
        </div>
      </section>
    </div>
    <div class="row">
      <h3 class="grow">Restore</h3>
      <RestoreFile />
    </div>
    <BackupList />
    {#if status.value.setAsideIn}
      <p class="muted">Damaged histories were kept in <span class="path">{status.value.setAsideIn}</span></p>
    {/if}
  </div>
{/if}

<style>
  .panel {
    max-width: 52rem;
  }
  .columns {
    align-items: stretch;
    margin-bottom: var(--space-2);
  }
  section {
    gap: var(--space-2);
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .state {
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
    font-weight: 700;
  }
  .good {
    color: var(--success);
  }
  .path {
    overflow-wrap: anywhere;
  }
</style>
