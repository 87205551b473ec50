<!-- @component One league, as it stands at one of its weeks. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Flag from '@lucide/svelte/icons/flag'
  import Play from '@lucide/svelte/icons/play'
  import Printer from '@lucide/svelte/icons/printer'
  import type { WeekView } from '../../../main/features/leagues'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { attempt, call, carryOut, type InputOf } from '../../client.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import NightSideEvents from '../../parts/events/NightSideEvents.svelte'
  import CardDialog from '../../parts/leagues/card/CardDialog.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { tellSaved } from '../../parts/saving'
  import { printEvent } from '../../sheets/events/event-sheet'
  import { leagueVersions } from '../../sheets/leagues/league-sheet'
  import { moneyVersions } from '../../sheets/leagues/money-sheet'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { isTyping, keyName } from '../../ui/input/keys'
  import { toasts } from '../../ui/toasts.svelte'
  import Money from './money/Money.svelte'
  import Night from './night/Night.svelte'
  import StartDialog from './night/StartDialog.svelte'
  import Schedule from './schedule/Schedule.svelte'
  import Standings from './Standings.svelte'
  import Teams from './Teams.svelte'
  import WorkingDialog from './WorkingDialog.svelte'

  let { view, onweek }: { view: WeekView; onweek: (weekId: number) => void } = $props()

  const tabs = $derived([
    'Matches',
    'Brackets',
    'Standings',
    'Teams',
    'Schedule',
    ...(till.isOn ? (['Dues', 'Prizes'] as const) : []),
  ] as const)
  const { leagueId, week, schedule, matches, today } = $derived(view)

  let tab = $state<(typeof tabs)[number]>('Matches')
  let chosenId = $state<number>()
  let cardId = $state<number | null>(null)
  let isStarting = $state(false)
  let working = $state.raw<InputOf<'leagues.working'> | null>(null)

  const chosen = $derived(
    matches.find(({ id }) => id === chosenId) ??
      matches.find(({ isComplete, day }) => !isComplete && day <= today) ??
      matches.find(({ isComplete }) => !isComplete) ??
      matches[0],
  )
  const canStart = $derived(matches.some((match) => match.canStart.length > 0))

  const isDue = $derived(matches.some((match) => match.canStart.length > 0 && match.day <= today))
  const canEnd = $derived(matches.some(({ onLane }) => onLane !== null))

  const isCrowded = $derived(tabs.length + 2 * (Number(canStart) + Number(canEnd)) > 7)

  const weekBy = (step: number) => schedule[schedule.findIndex(({ id }) => id === week.id) + step]

  function stepWeek(step: number): void {
    const other = weekBy(step)
    if (other) onweek(other.id)
  }

  function stepMatch(step: number): void {
    chosenId = (matches[matches.findIndex((match) => match === chosen) + step] ?? chosen)?.id
  }

  function openCard(): void {
    tab = 'Matches'
    cardId = chosen?.id ?? null
    // Once this match is complete, the choice falls to the first that is not.
    chosenId = chosen?.isComplete ? chosen.id : undefined
  }

  function closeCard(): void {
    if (
      matches.every(
        ({ id, isComplete, isMoved, day }) => isComplete || id === cardId || (isMoved && day > today),
      )
    )
      chosenId = cardId ?? undefined
    cardId = null
  }

  async function print(): Promise<void> {
    if (tab !== 'Dues' && tab !== 'Prizes') {
      const first = (
        {
          Matches: undefined,
          Brackets: undefined,
          Standings: 'standings',
          Teams: 'standings',
          Schedule: 'schedule',
        } as const
      )[tab]
      return preview.open(leagueVersions(view, first))
    }
    const isDues = tab === 'Dues'
    const answer = await attempt('leagues.money', { leagueId })
    if (answer.ok) preview.open(moneyVersions(answer.value, till.currency, isDues ? 'dues' : 'prizes'))
  }

  async function endNight(): Promise<void> {
    const wording = { title: 'End the night?', yes: 'Close every lane', no: 'Not yet' }
    const answer = await carryOut(call('leagues.end', { weekId: week.id }), wording)
    if (answer.ok) toasts.tell(`Closed ${counted(answer.value, 'lane')}.`)
  }

  async function exportWeek(): Promise<void> {
    await tellSaved(call('leagues.export', { leagueId, weekId: week.id }))
  }

  const commands: Readonly<Record<string, () => unknown>> = {
    S: () => (isStarting = canStart),
    E: () => canEnd && endNight(),
    T: openCard,
    PageUp: () => stepWeek(-1),
    PageDown: () => stepWeek(1),
    ArrowUp: () => stepMatch(-1),
    ArrowDown: () => stepMatch(1),
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    const isArrow = key.startsWith('Arrow')
    const belongsToField = isTyping(event) && (isArrow || !(event.target instanceof HTMLInputElement))
    if (
      !commands[key] ||
      belongsToField ||
      (isArrow && tab !== 'Matches') ||
      document.querySelector('dialog[open]')
    )
      return
    event.preventDefault()
    commands[key]()
  }

  onPrintKey(print)
</script>

<svelte:window {onkeydown} />

<div class="row bar">
  <div class="tabs" style:width="{4.6 * tabs.length}rem">
    <Choice label="Show" hideLabel bind:value={tab} options={tabs.map((each) => [each, each] as const)} />
  </div>
  <Button
    icon={ChevronLeft}
    key="PageUp"
    label="Previous week"
    disabled={!weekBy(-1)}
    onclick={() => stepWeek(-1)}
  />
  <select aria-label="Week" bind:value={() => week.id, onweek}>
    {#each schedule as { id, number, day } (id)}
      <option value={id}>Week {number} · {day === today ? 'today' : shortDay(day)}</option>
    {/each}
  </select>
  <Button
    icon={ChevronRight}
    key="PageDown"
    label="Next week"
    disabled={!weekBy(1)}
    onclick={() => stepWeek(1)}
  />
  <span class="grow"></span>
  {#if isCrowded}
    <Button icon={FileSpreadsheet} label="Export" onclick={exportWeek} />
    <Button icon={Printer} key="Ctrl P" label="Print" onclick={print} />
  {:else}
    <Button icon={FileSpreadsheet} onclick={exportWeek}>Export</Button>
    <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
  {/if}
  {#if canEnd}<Button icon={Flag} key="E" onclick={endNight}>End the night</Button>{/if}
  {#if canStart}
    <Button
      icon={Play}
      key="S"
      variant={isDue && matches.some(({ day }) => day === today) ? 'primary' : 'plain'}
      onclick={() => (isStarting = true)}
    >
      {!isDue ? 'Bowl ahead' : canEnd ? 'Start more' : 'Start the night'}
    </Button>
  {/if}
</div>

{#if tab === 'Matches' && chosen}
  <Night
    {view}
    {chosen}
    onchoose={(matchId) => (chosenId = matchId)}
    oncard={openCard}
    onworking={(memberId) => (working = { weekId: week.id, memberId, which: 'used' })}
  />
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
  <div class="page stack" role="region" aria-label={tab} tabindex="0">
    {#if tab === 'Standings'}
      <Standings {view} />
    {:else if tab === 'Teams'}
      <Teams {view} onworking={(memberId) => (working = { weekId: week.id, memberId, which: 'next' })} />
    {:else if tab === 'Schedule'}
      <Schedule {view} />
    {:else if tab === 'Brackets'}
      <NightSideEvents weekId={week.id} onprint={printEvent} />
    {:else if tab === 'Matches'}
      <p class="card muted">
        {view.champions.length > 0
          ? `${view.champions.join(', ')} won every part, so there is no roll-off.`
          : 'Nobody has a match this week.'}
      </p>
    {:else}
      <Money {leagueId} weekId={week.id} shown={tab} />
    {/if}
  </div>
{/if}

{#if isStarting}<StartDialog {view} onclose={() => (isStarting = false)} />{/if}
{#if cardId !== null}<CardDialog matchId={cardId} onclose={closeCard} />{/if}
{#if working}<WorkingDialog of={working} onclose={() => (working = null)} />{/if}

<style>
  .bar {
    flex-wrap: wrap;
  }
  /* It gives way before a button has to go to a second row. */
  select {
    flex: 100 1 7rem;
    width: 0;
    max-width: 14.5rem;
  }
  .tabs {
    margin-right: var(--space-2);
  }
  .page {
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
    overflow: auto;
  }
</style>
