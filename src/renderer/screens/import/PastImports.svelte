<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { numberText } from '../../../shared/locale'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { undoImport } from './draft.svelte'

  const imports = live(() => call('exchange.imports'), ['exchange.importsChanged'])
</script>

<section class="card grow" aria-labelledby="past-imports">
  <h2 id="past-imports">Past imports</h2>
  {#if imports.value?.length === 0}
    <p class="muted none">None yet. Each import is listed here, and can be undone as a whole.</p>
  {:else if imports.value}
    <div class="scroll">
      <table class="list">
        <thead>
          <tr>
            <th>File</th>
            <th>Imported</th>
            <th class="number">Games added</th>
            <th class="number">Duplicates</th>
            <th class="number">Rejected</th>
            <td></td>
          </tr>
        </thead>
        <tbody>
          {#each imports.value as { id: importId, fileName, atMs, state, imported, duplicates, rejected } (importId)}
            {const isIn = $derived(state === 'published')}
            <tr class={{ muted: !isIn }}>
              <th scope="row" class="clip">{fileName || 'File name erased'}</th>
              <td>{dayAndTime(centre, atMs)}</td>
              {#each [imported, duplicates, rejected] as count, column (column)}
                <td class="number">{numberText(count)}</td>
              {/each}
              <td>
                <div class="row">
                  {#if !isIn}<span class="muted">Undone</span>{/if}
                  {#if state !== 'cleared'}
                    <Button
                      icon={isIn ? Undo2 : Redo2}
                      onclick={() =>
                        isIn ? undoImport(importId) : attempt('exchange.putBackImport', { importId })}
                    >
                      {isIn ? 'Undo' : 'Put back'}
                    </Button>
                  {/if}
                </div>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .scroll {
    overflow-y: auto;
  }
  .none {
    margin: auto;
  }
  th.clip {
    max-width: 24rem;
  }
  table.list td:last-child {
    width: 15rem;
    padding-block: var(--space-1);
  }
  .row {
    justify-content: end;
    min-height: var(--control);
    color: var(--ink);
  }
</style>
