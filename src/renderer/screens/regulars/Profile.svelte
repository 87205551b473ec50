<script lang="ts">
  import Award from '@lucide/svelte/icons/award'
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import History from '@lucide/svelte/icons/history'
  import Printer from '@lucide/svelte/icons/printer'
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { FormatId } from '../../../main/scoring'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import { formatName } from '../../parts/history/history-text'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import Statistics from '../../parts/regulars/Statistics.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import type { RegularSheet } from '../../sheets/regulars/RegularSheet.svelte'
  import { printCertificate } from '../../sheets/scores/print-history'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { periods } from './periods'
  import ProfileDialogs, { type ProfileDialog } from './ProfileDialogs.svelte'

  /** `onchoose` keeps them selected through a change that reorders the list, and is given null once they are erased. */
  let { regularId, onchoose }: { regularId: number; onchoose: (regularId: number | null) => void } = $props()

  let periodLabel = $state('All time')
  const dates = $state({ from: '', to: '' })
  let chosen = $state.raw<{ regularId: number; format: FormatId } | null>(null)
  let dialog = $state<ProfileDialog | null>(null)

  const { from, to } = $derived(
    periods[periodLabel]?.() ?? { from: dates.from || undefined, to: dates.to || undefined },
  )
  const format = $derived(chosen?.regularId === regularId ? chosen.format : undefined)
  const answer = live(
    () => call('regulars.report', { regularId, format, from, to }),
    ['regulars.changed', 'history.changed'],
  )
  const report = $derived(answer.value)

  function open(kind: ProfileDialog): void {
    onchoose(regularId)
    dialog = kind
  }

  function undoMerge(): void {
    onchoose(regularId)
    void attempt('regulars.undoMerge', { regularId })
  }

  function print(): void {
    if (!report?.firstDay) return
    const data: RegularSheet = {
      report,
      name: report.name,
      formatName: formatName(centre.formats, report.format),
    }
    preview.open({ kind: 'Regular', title: `Report ${report.name}`, data })
  }
  onPrintKey(print)
</script>

{#if answer.refusal}
  <Empty icon={ChartLine} title="No statistics" text={answer.refusal} />
{:else if report}
  {const { id, name, highGame } = $derived(report)}
  <header>
    <div class="row">
      <h2 class="grow clip">{name}</h2>
      {#if report.lastMerged}
        <Button icon={Undo} title="Bring back {report.lastMerged}" onclick={undoMerge}>Undo merge</Button>
      {/if}
      <Button variant="quiet" onclick={() => open('games')}>Add past games</Button>
      <Button variant="quiet" onclick={() => open('details')}>Details</Button>
      <Button variant="quiet" onclick={() => open('rename')}>Rename</Button>
      <Button variant="quiet" onclick={() => open('merge')}>Merge</Button>
      <Button variant="quiet" onclick={() => open('erase')}>Erase</Button>
    </div>
    <div class="row">
      <select aria-label="Period" bind:value={periodLabel}>
        {#each [...Object.keys(periods), 'Chosen dates'] as label (label)}<option>{label}</option>{/each}
      </select>
      {#if !periods[periodLabel]}
        <input type="date" aria-label="From" max="9999-12-31" bind:value={dates.from} />
        <input type="date" aria-label="To" max="9999-12-31" bind:value={dates.to} />
      {/if}
      {#if report.formats.length > 1}
        <select
          aria-label="Format"
          bind:value={() => report.format, (format) => (chosen = { regularId, format })}
        >
          {#each report.formats as each (each)}<option value={each}>
              {formatName(centre.formats, each)}
            </option>{/each}
        </select>
      {:else}
        <span class="muted">{formatName(centre.formats, report.format)}</span>
      {/if}
      <span class="grow"></span>
      <Button icon={History} onclick={() => navigation.go('history', { regularId: id, name })}>Games</Button>
      <Button icon={Award} disabled={!highGame} onclick={() => highGame && printCertificate(highGame.lineId)}>
        Certificate
      </Button>
      <Button variant="primary" icon={Printer} key="Ctrl P" disabled={!report.firstDay} onclick={print}>
        Report
      </Button>
    </div>
  </header>
  {#if report.firstDay}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body" role="region" aria-label="Statistics" tabindex="0">
      <Statistics {report} onvisit={(visitId) => navigation.go('history', { visitId })} />
    </div>
  {:else if report.formats.length > 0}
    <Empty
      icon={ChartLine}
      title="No games in this period"
      text="Choose a longer period, or another format."
    />
  {:else}
    <Empty
      icon={ChartLine}
      title="No games yet"
      text="Pick {name} from the suggestions when opening a lane, or add games that they bowled as a guest."
    >
      <Button onclick={() => open('games')}>Find their games</Button>
    </Empty>
  {/if}
  {#if dialog}
    <ProfileDialogs
      kind={dialog}
      regular={report}
      onerased={() => onchoose(null)}
      onclose={() => (dialog = null)}
    />
  {/if}
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .body {
    padding: var(--space-3);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
