<!-- @component A league's set-up, with the ways on from it: its next season, and deleting it. -->
<script lang="ts">
  import type { WeekView } from '../../../../main/features/leagues'
  import { addDays } from '../../../../shared/time'
  import { attempt, call } from '../../../client.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import LeagueDialog from './LeagueDialog.svelte'
  import { writeTeams } from './team-list'

  let {
    view,
    oncreate,
    onclose,
  }: { view: WeekView; oncreate: (leagueId: number) => void; onclose: () => void } = $props()

  const { leagueId, plan, today, schedule } = $derived(view)
  let nextTeams = $state<string | null>(null)
  let isDeleting = $state(false)

  async function startNextSeason(): Promise<void> {
    const last = await attempt('leagues.week', { leagueId, weekId: schedule.at(-1)?.id })
    if (last.ok) nextTeams = writeTeams(last.value)
  }

  /** The league's own weekday, after both its last night and today. */
  function nextNight(): string {
    let day = schedule.at(-1)?.day ?? today
    do day = addDays(day, 7)
    while (day < today)
    return day
  }
</script>

{#if isDeleting}
  <Dialog
    title="Delete {plan.name}?"
    accept="Delete the league"
    isDestructive
    onaccept={() => call('leagues.remove', { leagueId })}
    {onclose}
  >
    <p>Its teams, schedule and standings go, and its lanes are freed. This cannot be undone.</p>
    <p>Its bowlers stay regulars, and their games stay in History.</p>
  </Dialog>
{:else if nextTeams !== null}
  <LeagueDialog
    start={{ ...plan, firstWeek: 1, weekCount: plan.firstWeek + plan.weekCount - 1, firstDay: nextNight() }}
    teamText={nextTeams}
    divisionIds={new Map(view.bowlers.map(({ name, divisionId }) => [name, divisionId]))}
    {oncreate}
    {onclose}
  />
{:else}
  <LeagueDialog start={plan} {leagueId} {onclose}>
    {#snippet actions()}
      <Button typed="ask" onclick={startNextSeason}>Start the next season</Button>
      <Button variant="danger" typed="ask" onclick={() => (isDeleting = true)}>Delete the league</Button>
    {/snippet}
  </LeagueDialog>
{/if}
