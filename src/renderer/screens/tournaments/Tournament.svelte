<!-- @component One tournament, from its entries to its payout. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Play from '@lucide/svelte/icons/play'
  import Plus from '@lucide/svelte/icons/plus'
  import Printer from '@lucide/svelte/icons/printer'
  import { untrack } from 'svelte'
  import type { EventView, TournamentView } from '../../../main/features/tournaments'
  import { counted } from '../../../shared/wording'
  import { attempt } from '../../client.svelte'
  import Accounts from '../../parts/events/Accounts.svelte'
  import Drawing from '../../parts/events/Drawing.svelte'
  import { inFlights } from '../../parts/events/drawings'
  import EventTable from '../../parts/events/EventTable.svelte'
  import { exportEvent } from '../../parts/events/exporting'
  import SideEvents from '../../parts/events/SideEvents.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { printEvent, type EventPart } from '../../sheets/events/event-sheet'
  import { printVisit } from '../../sheets/scores/print-visit'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { isTyping, keyName } from '../../ui/input/keys'
  import { toasts } from '../../ui/toasts.svelte'
  import EnterDialog from './EnterDialog.svelte'
  import EntryDialog from './EntryDialog.svelte'
  import RollOffDialog from './RollOffDialog.svelte'
  import ScoresDialog from './ScoresDialog.svelte'

  let { view, own }: { view: EventView; own: TournamentView } = $props()

  const sheets = {
    Entries: 'Lane assignments',
    Standings: 'Standings',
    Finals: 'Results',
    Results: 'Results',
    Brackets: 'Brackets and pots',
    Money: 'Payout sheet',
  } satisfies Record<string, EventPart>
  type Tab = keyof typeof sheets

  const tournamentId = $derived(own.id)
  const hasFinals = $derived(own.finals.length > 0)
  const tabs = $derived<Tab[]>([
    'Entries',
    'Standings',
    hasFinals ? 'Finals' : 'Results',
    'Brackets',
    ...(view.money.dues.length > 0 ? (['Money'] as const) : []),
  ])

  let chosen = $state<Tab>(
    untrack(() =>
      !own.entries.some(({ hasStarted }) => hasStarted)
        ? 'Entries'
        : own.isQualified && hasFinals
          ? 'Finals'
          : 'Standings',
    ),
  )
  const tab = $derived(tabs.includes(chosen) ? chosen : 'Standings')
  let isEntering = $state(false)
  let entry = $state.raw<TournamentView['entries'][number]>()
  let tie = $state.raw<TournamentView['ties'][number]>()
  let typingRound = $state<number | null>(null)

  const print = (): void => printEvent(view, sheets[tab])

  async function start(scoring: 'live' | 'paper'): Promise<void> {
    if (!own.toStart) return
    const answer = await attempt('tournaments.start', { tournamentId, scoring })
    if (!answer.ok) return
    chosen = own.isQualified ? 'Finals' : 'Standings'
    if (scoring === 'paper') printVisit(answer.value)
    else toasts.tell('They are on their lanes.')
  }

  const nextGame = () => own.nextGame && attempt('tournaments.nextGame', { tournamentId })

  function typeScores(): void {
    if (!own.isCancelled) typingRound = tab === 'Finals' ? (own.grids.at(-1)?.round ?? 0) : 0
  }

  const commands: Readonly<Record<string, () => unknown>> = {
    S: () => start('live'),
    N: nextGame,
    T: typeScores,
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commands[keyName(event)]
    // The tabs are radio buttons, which have no use for a letter.
    const isInField = isTyping(event) && !(event.target instanceof HTMLInputElement)
    if (!command || event.repeat || isInField || document.querySelector('dialog[open]')) return
    event.preventDefault()
    command()
  }

  onPrintKey(print)
</script>

<svelte:window {onkeydown} />

<div class="row">
  <div class="tabs">
    <Choice
      label="Show"
      hideLabel
      bind:value={() => tab, (each) => (chosen = each)}
      options={tabs.map((each) => [each, each] as const)}
    />
  </div>
  <span class="grow"></span>
  <Button icon={FileSpreadsheet} onclick={() => exportEvent(view.host)}>Export</Button>
  <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
  {#if !own.isCancelled}<Button key="T" onclick={typeScores}>Type scores</Button>{/if}
  {#if own.nextGame}
    <Button key="N" onclick={nextGame}>Game {own.nextGame}</Button>
  {:else if own.isOnLanes}
    <Button onclick={() => attempt('tournaments.closeLanes', { tournamentId })}>Close lanes</Button>
  {/if}
  {#if own.toStart}
    <Button onclick={() => start('paper')}>On paper</Button>
    <Button icon={Play} key="S" variant="primary" onclick={() => start('live')}>{own.toStart}</Button>
  {/if}
</div>

{#if own.isCancelled}
  <div class="row warning-box">
    <p class="grow">This tournament was called off. Whatever was paid in is refunded under Money.</p>
    <Button onclick={() => attempt('tournaments.cancel', { tournamentId, isCancelled: false })}>
      Put it back on
    </Button>
  </div>
{:else}
  {#each own.ties as each (each.entries[0]?.id)}
    <div class="row warning-box" role="status">
      <p class="grow">
        {each.entries.map(({ name }) => name).join(' and ')} are {each.attempt > 0
          ? 'still '
          : ''}tied{each.round === 0 ? ' at the cut' : ''} on {each.tiedOn}.
      </p>
      <Button onclick={() => (tie = each)}>Record the roll-off</Button>
    </div>
  {/each}
{/if}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
<div class="page stack" role="region" aria-label={tab} tabindex="0">
  {#if tab === 'Entries'}
    <div class="card">
      <header class="row">
        <h2>{counted(own.entries.length, 'entry', 'entries')}</h2>
        <p class="muted grow">{own.prizesInBrief}</p>
        {#if !own.isCancelled}<Button icon={Plus} onclick={() => (isEntering = true)}>
            Add entries
          </Button>{/if}
      </header>
      <EventTable table={own.lanes}>
        {#snippet last(key)}
          {const found = $derived(own.entries.find(({ id }) => `${id}` === key))}
          <Button aria-label="Edit {found?.name}" disabled={own.isCancelled} onclick={() => (entry = found)}>
            Edit
          </Button>
        {/snippet}
      </EventTable>
    </div>
  {:else if tab === 'Standings'}
    <div class="card"><EventTable table={own.standings} /></div>
  {:else if tab === 'Brackets'}
    <SideEvents {view} />
  {:else if tab === 'Money'}
    <Accounts {view} />
  {:else}
    {#if hasFinals}
      <div class="card stack finals">
        {#each inFlights(own.finals) as rounds, flight (flight)}<Drawing label="The finals" {rounds} />{/each}
      </div>
    {/if}
    {#if own.results}
      <div class="card"><EventTable table={own.results} /></div>
    {:else}
      <p class="muted">
        {#if own.isQualified}The results follow the final.
        {:else if own.ties.length > 0}This fills in once the tie at the cut is settled.
        {:else}This fills in once every qualifying game has a score.{/if}
      </p>
    {/if}
  {/if}
</div>

{#if isEntering}<EnterDialog {own} onclose={() => (isEntering = false)} />{/if}
{#if entry}<EntryDialog {entry} feeCents={own.plan.rules.feeCents} onclose={() => (entry = undefined)} />{/if}
{#if tie}<RollOffDialog {tournamentId} {tie} onclose={() => (tie = undefined)} />{/if}
{#if typingRound !== null}<ScoresDialog {own} round={typingRound} onclose={() => (typingRound = null)} />{/if}

<style>
  .tabs {
    flex: 0 1 26rem;
  }
  .page {
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
    overflow: auto;
  }
  .finals {
    font-size: 1rem;
  }
  .warning-box {
    padding-block: var(--space-1);
  }
</style>
