<script lang="ts">
  import Award from '@lucide/svelte/icons/award'
  import Printer from '@lucide/svelte/icons/printer'
  import { shortDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { formatName, joined, rangeText } from '../../parts/history/history-text'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import HonourTable, { rankingsOf } from '../../parts/regulars/HonourTable.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import type { HonoursSheet } from '../../sheets/regulars/HonoursSheet.svelte'
  import { printCertificate } from '../../sheets/scores/print-history'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'

  let { onregular }: { onregular: (regularId: number) => void } = $props()

  const periods = [
    ['week', 'This week'],
    ['month', 'This month'],
    ['all', 'All time'],
  ] as const

  let period = $state<(typeof periods)[number][0]>('week')
  let format = $state(centre.format)

  const answer = live(() => call('regulars.honours', { period, format }), ['history.changed'])
  const board = $derived(
    answer.value?.period === period && answer.value.format === format ? answer.value : null,
  )
  const days = $derived(board ? rangeText(board.from ?? undefined, board.to, shortDay) : '')

  function print(): void {
    if (!board) return
    const label = periods.find(([each]) => each === period)?.[1]
    const data: HonoursSheet = { board, about: joined([label, days, formatName(centre.formats, format)]) }
    preview.open({ kind: 'Honours', title: `Honour board ${board.to}`, data })
  }
  onPrintKey(print)
</script>

<div class="row">
  <Choice label="Period" hideLabel options={periods} bind:value={period} />
  <select aria-label="Format" bind:value={format}>
    {#each centre.formats as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <p class="muted grow" role="status">{answer.refusal ?? (board ? days : 'Counting…')}</p>
  <Button variant="primary" icon={Printer} key="Ctrl P" disabled={!board} onclick={print}>Print</Button>
</div>
{#if board}
  <div class="columns">
    {#each rankingsOf(board) as ranking (ranking.title)}
      <section class="card">
        <HonourTable {ranking}>
          {#snippet name({ name, regularId, lineId })}
            {#if lineId && ranking.honours === board.games}
              <span class="award">
                <Button
                  variant="quiet"
                  icon={Award}
                  label="Certificate for {name}"
                  onclick={() => printCertificate(lineId)}
                />
              </span>
            {/if}
            {#if regularId}<button class="link" onclick={() => onregular(regularId)}>
                {name}
              </button>{:else}{name}{/if}
          {/snippet}
        </HonourTable>
      </section>
    {/each}
  </div>
{/if}

<style>
  .columns {
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    align-items: stretch;
    gap: 0.625rem;
    min-height: 0;
  }
  section {
    overflow: auto;
  }
  .award {
    float: right;
    /* Its rows stay level with those of the lists beside it. */
    margin-block: -1px;
  }
</style>
