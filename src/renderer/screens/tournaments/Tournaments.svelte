<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal'
  import Plus from '@lucide/svelte/icons/plus'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import type { EventView } from '../../../main/features/tournaments'
  import { minuteOfDay, minutesPerDay, shortDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { clock } from '../../clock.svelte'
  import type { ScreenParams } from '../../navigation.svelte'
  import CompetitionSwitch from '../../parts/events/CompetitionSwitch.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import PlanDialog from './PlanDialog.svelte'
  import Tournament from './Tournament.svelte'

  let { params }: { params: ScreenParams<'tournaments'> } = $props()

  let wantedId = $derived(params.tournamentId)
  let dialog = $state<'new' | 'set-up' | null>(null)

  const list = live(() => call('tournaments.list'), ['tournaments.changed'])
  const all = $derived(list.value?.tournaments ?? [])
  const nearest = $derived(all.findLast(({ day, cancelled }) => day >= clock.today && !cancelled) ?? all[0])
  const tournamentId = $derived((all.find(({ id }) => id === wantedId) ?? nearest)?.id)
  const shown = live<EventView | null>(
    async () =>
      tournamentId
        ? call('tournaments.view', { host: `tournament:${tournamentId}` })
        : { ok: true, value: null },
    ['tournaments.changed'],
  )
  const view = $derived(shown.value)

  const nextHalfHour = (): number => (Math.ceil(minuteOfDay(centre, clock.nowMs) / 30) * 30) % minutesPerDay
</script>

<Screen title={view?.name ?? 'Tournaments'} subtitle={view ? `${shortDay(view.day)} · ${view.about}` : ''}>
  {#snippet actions()}
    {#if all.length > 1}
      <select aria-label="Tournament" bind:value={() => tournamentId, (id) => (wantedId = id)}>
        {#each all as { id, name, day, cancelled } (id)}
          <option value={id}>{name} · {cancelled ? 'called off' : shortDay(day)}</option>
        {/each}
      </select>
    {/if}
    {#if view}
      <Button
        icon={SlidersHorizontal}
        disabled={view.tournament?.isCancelled}
        onclick={() => (dialog = 'set-up')}
      >
        Set-up
      </Button>
      <Button icon={Plus} onclick={() => (dialog = 'new')}>New tournament</Button>
    {/if}
    <CompetitionSwitch />
  {/snippet}
  {#if view?.tournament}
    {#key view.host}<Tournament {view} own={view.tournament} />{/key}
  {:else if list.value && all.length === 0}
    <Empty
      icon={Medal}
      title="No tournaments yet"
      text="Paste the entries. Lanedesk draws and books the lanes, and keeps the standings, the finals, brackets and prizes."
    >
      <Button icon={Plus} variant="primary" onclick={() => (dialog = 'new')}>New tournament</Button>
    </Empty>
  {/if}
</Screen>

{#if dialog === 'new' && list.value}
  <PlanDialog
    start={{
      name: '',
      day: clock.today,
      startMinute: nextHalfHour(),
      lanes: [],
      rules: { ...list.value.defaultRules, format: centre.format },
    }}
    oncreate={(id) => (wantedId = id)}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'set-up' && view?.tournament}
  <PlanDialog start={view.tournament.plan} own={view.tournament} onclose={() => (dialog = null)} />
{/if}

<style>
  select {
    max-width: 13rem;
  }
</style>
