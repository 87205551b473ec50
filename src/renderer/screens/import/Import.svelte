<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input'
  import FileX from '@lucide/svelte/icons/file-x'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import { counted } from '../../../shared/wording'
  import ExportButton from '../../parts/exchange/ExportButton.svelte'
  import Progress from '../../parts/exchange/Progress.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { keyName } from '../../ui/input/keys'
  import Screen from '../../ui/Screen.svelte'
  import { draft } from './draft.svelte'
  import Findings from './Findings.svelte'
  import MendDialog from './MendDialog.svelte'
  import PastImports from './PastImports.svelte'
  import Questions from './Questions.svelte'
  import SheetColumns from './SheetColumns.svelte'

  let isDraggedOver = $state(false)
  const isImporting = $derived(draft.activity === 'importing')

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    isDraggedOver = !isImporting
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    isDraggedOver = false
    if (!file) return
    event.preventDefault()
    void draft.drop(file)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat || draft.mending) return
    if (keyName(event) === 'Ctrl O' && !isImporting) void draft.choose()
    else if (event.ctrlKey && event.key === 'Enter') void draft.import()
    else if (event.key === 'Escape' && draft.fileName) draft.cancel()
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} {ondragover} {ondrop} ondragleave={() => (isDraggedOver = false)} />

{#snippet chooseButton(text: string)}
  <Button variant="primary" icon={FolderOpen} key="Ctrl O" onclick={() => draft.choose()}>{text}</Button>
{/snippet}

<Screen title="Import" subtitle={draft.fileName ?? 'Bring past games into the history'}>
  {#snippet actions()}
    {#if draft.fileName}
      {#if draft.activity && draft.preview}
        <Progress label={isImporting ? 'Importing' : 'Reading'} share={draft.share} />
      {/if}
      <Button key="Esc" onclick={() => draft.cancel()}>{isImporting ? 'Stop importing' : 'Cancel'}</Button>
      <Button variant="primary" key="Ctrl Enter" disabled={!draft.canImport} onclick={() => draft.import()}>
        {draft.preview?.counts.imported
          ? `Import ${counted(draft.preview.counts.imported, 'game')}`
          : 'Import'}
      </Button>
    {:else}
      <ExportButton filter={{}} label="Export all games" />
    {/if}
  {/snippet}

  {#if !draft.fileName}
    <div class={['card', 'drop', { isDraggedOver }]}>
      <Empty
        icon={FileInput}
        title="Drop a file of scores here"
        text="A workbook, CSV, text or JSON file with balls, frames or totals, or a PinPal backup. You see how it was read before anything is added."
      >
        {@render chooseButton('Choose a file')}
      </Empty>
    </div>
    <PastImports />
  {:else if draft.preview}
    <div class={['preview', { isDraggedOver }]} inert={isImporting} aria-busy={draft.activity !== null}>
      <Questions preview={draft.preview} />
      <SheetColumns sheets={draft.preview.sheets} />
      <Findings preview={draft.preview} />
    </div>
  {:else}
    <div class={['card', 'drop', 'grow', { isDraggedOver }]}>
      {#if draft.failure}
        <div role="alert">
          <Empty icon={FileX} title="This file cannot be imported" text={draft.failure}>
            {@render chooseButton('Choose another file')}
          </Empty>
        </div>
      {:else}
        <Progress label="Reading" share={draft.share} />
      {/if}
    </div>
  {/if}
</Screen>

{#if draft.mending}<MendDialog target={draft.mending} onclose={() => (draft.mending = null)} />{/if}

<style>
  .drop {
    display: grid;
    min-height: 15rem;
    place-items: center;
    border: 2px dashed var(--line);
  }
  .drop.isDraggedOver {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .preview {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.625rem;
    min-height: 0;
  }
  .preview.isDraggedOver,
  .preview[inert] {
    opacity: 0.55;
  }
</style>
