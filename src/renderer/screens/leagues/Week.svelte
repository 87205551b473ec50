<!-- @component One league, as it stands at one of its weeks. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Play from '@lucide/svelte/icons/play'
  import Printer from '@lucide/svelte/icons/printer'
  import type { WeekView } from '../../../main/features/leagues'
  import { shortDay } from '../../../shared/time'
  import { attempt, on, type InputOf } from '../../client.svelte'
  import CardDialog from '../../parts/leagues/card/CardDialog.svelte'
  import { leagueVersions } from '../../sheets/leagues/league-sheet'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { isTyping, keyName } from '../../ui/input/keys'
  import { toasts } from '../../ui/toasts.svelte'
  import Night from './Night.svelte'
  import Schedule from './Schedule.svelte'
  import Standings from './Standings.svelte'
  import StartDialog from './StartDialog.svelte'
  import Teams from './Teams.svelte'
  import WorkingDialog from './WorkingDialog.svelte'

  let { view, onweek }: { view: WeekView; onweek: (weekId: number) => void } = $props()

  const tabs = ['Matches', 'Standings', 'Teams', 'Schedule'] as const
  const { leagueId, week, schedule, matches, today } = $derived(view)

  let tab = $state<(typeof tabs)[number]>('Matches')
  let chosenId = $state<number>()
  let cardId = $state<number | null>(null)
  let isStarting = $state(false)
  let working = $state.raw<InputOf<'leagues.working'> | null>(null)

  const chosen = $derived(
    matches.find(({ id }) => id === chosenId) ?? matches.find(({ isComplete }) => !isComplete) ?? matches[0],
  )
  const canStart = $derived(matches.some((match) => match.canStart.length > 0))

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
    if (matches.every(({ id, isComplete }) => isComplete || id === cardId)) chosenId = cardId ?? undefined
    cardId = null
  }

  const print = (): void =>
    preview.open(
      leagueVersions(
        view,
        ({ Matches: undefined, Standings: 'standings', Teams: 'standings', Schedule: 'schedule' } as const)[
          tab
        ],
      ),
    )

  async function exportWeek(): Promise<void> {
    const answer = await attempt('leagues.export', { leagueId, weekId: week.id })
    if (answer.ok && answer.value) toasts.tell(`Saved as ${answer.value}`)
  }

  const commands: Readonly<Record<string, () => unknown>> = {
    S: () => (isStarting = canStart),
    T: openCard,
    'Ctrl P': print,
    PageUp: () => stepWeek(-1),
    PageDown: () => stepWeek(1),
    ArrowUp: () => stepMatch(-1),
    ArrowDown: () => stepMatch(1),
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    const isArrow = key.startsWith('Arrow')
    const belongsToField =
      isTyping(event) && key !== 'Ctrl P' && (isArrow || !(event.target instanceof HTMLInputElement))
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

  $effect(() => on('menu', (action) => action === 'print' && print()))
</script>

<svelte:window {onkeydown} />

<div class="row">
  <div class="tabs">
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
  <Button icon={FileSpreadsheet} onclick={exportWeek}>Export</Button>
  <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
  {#if canStart}
    <Button
      icon={Play}
      key="S"
      variant={week.day === today ? 'primary' : 'plain'}
      onclick={() => (isStarting = true)}
    >
      {week.day > today ? 'Bowl ahead' : 'Start the night'}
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
    {:else}
      <Schedule {view} />
    {/if}
  </div>
{/if}

{#if isStarting}<StartDialog {view} onclose={() => (isStarting = false)} />{/if}
{#if cardId !== null}<CardDialog matchId={cardId} onclose={closeCard} />{/if}
{#if working}<WorkingDialog of={working} onclose={() => (working = null)} />{/if}

<style>
  .tabs {
    width: 22rem;
    margin-right: var(--space-2);
  }
  .page {
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
    overflow: auto;
  }
</style>
