<script lang="ts" module>
  /** What was last chosen here, which holds until the day ends: a pre-bowl is a trip to the lanes and back. */
  let chosen: { leagueId: number; weekId?: number; today: string } | null = null
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { onMount, untrack } from 'svelte'
  import type { WeekView } from '../../../main/features/leagues'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { clock } from '../../clock.svelte'
  import type { ScreenParams } from '../../navigation.svelte'
  import CompetitionSwitch from '../../parts/events/CompetitionSwitch.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import LeagueDialog from './set-up/LeagueDialog.svelte'
  import SetUp from './set-up/SetUp.svelte'
  import Week from './Week.svelte'

  let { params }: { params: ScreenParams<'leagues'> } = $props()

  let wanted = $state.raw<{ leagueId: number; weekId?: number } | null>(
    chosen?.today === clock.today ? chosen : null,
  )
  let dialog = $state<'new' | 'set-up' | null>(null)

  const list = live(() => call('leagues.list'), ['leagues.changed'])
  const leagues = $derived(list.value?.leagues ?? [])
  const leagueId = $derived((leagues.find(({ id }) => id === wanted?.leagueId) ?? leagues[0])?.id)
  const shown = live<WeekView | null>(
    async () =>
      leagueId ? call('leagues.week', { leagueId, weekId: wanted?.weekId }) : { ok: true, value: null },
    ['leagues.changed', 'lanes.visitsChanged'],
  )
  const view = $derived(shown.value)

  const show = (id: number | undefined): void => void (wanted = id ? { leagueId: id } : null)

  $effect(() => void (chosen = wanted && { ...wanted, today: untrack(() => clock.today) }))

  onMount(async () => {
    const { bookingId } = params
    if (!bookingId) return
    const booked = await call('leagues.bookedWeek', { bookingId })
    if (booked.ok) wanted = booked.value
  })
</script>

<Screen
  title={view?.plan.name ?? 'Leagues'}
  subtitle={view ? `${view.formatName} · ${view.rulesInBrief}` : ''}
>
  {#snippet actions()}
    {#if leagues.length > 1}
      <select aria-label="League" bind:value={() => leagueId, show}>
        {#each leagues as { id, name, nextDay } (id)}<option value={id}>
            {name}{nextDay ? '' : ' (over)'}
          </option>{/each}
      </select>
    {/if}
    {#if view}
      <Button icon={SlidersHorizontal} onclick={() => (dialog = 'set-up')}>Set-up</Button>
      <Button icon={Plus} onclick={() => (dialog = 'new')}>New league</Button>
    {/if}
    <CompetitionSwitch />
  {/snippet}
  {#if view}
    <Week {view} onweek={(weekId) => (wanted = { leagueId: view.leagueId, weekId })} />
  {:else if list.value && leagues.length === 0}
    <Empty
      icon={Trophy}
      title="No leagues yet"
      text="Type or paste the teams. Lanedesk draws the schedule, books the lanes and keeps the averages, handicaps and standings."
    >
      <Button icon={Plus} variant="primary" onclick={() => (dialog = 'new')}>New league</Button>
    </Empty>
  {/if}
</Screen>

{#if dialog === 'new' && list.value}
  {const { today, defaultRules } = list.value}
  <LeagueDialog
    start={{
      name: '',
      firstDay: today,
      firstWeek: 1,
      weekCount: 30,
      startMinute: 19 * 60,
      minutes: 135,
      firstLane: 1,
      rules: { ...defaultRules, format: centre.format },
    }}
    oncreate={show}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'set-up' && view}
  <SetUp {view} oncreate={show} onclose={() => (dialog = null)} />
{/if}

<style>
  select {
    max-width: 16rem;
  }
</style>
