<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import Printer from '@lucide/svelte/icons/printer'
  import type { Team, WeekView } from '../../../main/features/leagues'
  import { attempt } from '../../client.svelte'
  import { rosterLegend } from '../../parts/leagues/league-text'
  import { rostersOf } from '../../parts/leagues/tables/rosters'
  import RosterTable from '../../parts/leagues/tables/RosterTable.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import TeamDialog from './set-up/TeamDialog.svelte'

  let { view, onworking }: { view: WeekView; onworking: (memberId: number) => void } = $props()

  let editing = $state.raw<Team | 'new' | 'substitutes' | null>(null)

  async function printAverages(): Promise<void> {
    const { leagueId, plan } = view
    const answer = await attempt('leagues.finalAverages', { leagueId })
    if (answer.ok)
      preview.open({
        kind: 'LeagueAverages',
        title: `${plan.name}: final averages`,
        data: { plan, bowlers: answer.value },
      })
  }

  async function printSeason(memberId: number): Promise<void> {
    const { leagueId, plan } = view
    const answer = await attempt('leagues.bowlerSeason', { leagueId, memberId })
    if (answer.ok)
      preview.open({
        kind: 'LeagueBowler',
        title: `${plan.name}: ${answer.value.record.name}`,
        data: { plan, ...answer.value },
      })
  }
</script>

<div class="row">
  <p class="muted grow">{view.asOf}. {rosterLegend}</p>
  <Button icon={Printer} onclick={printAverages}>Final averages</Button>
  <Button icon={Plus} onclick={() => (editing = 'new')}>Add a team</Button>
</div>
<div class="teams">
  {#each rostersOf(view) as { team, ...roster } (team?.id)}
    <section class="card">
      <header class="row">
        <h2 class="grow clip">{roster.title}</h2>
        <Button
          variant="quiet"
          icon={Pencil}
          label="Edit {team?.name ?? 'the substitutes'}"
          onclick={() => (editing = team ?? 'substitutes')}
        />
      </header>
      {#if team || roster.bowlers.length > 0}
        <RosterTable {...roster} {onworking} onseason={printSeason} />
      {:else}
        <p class="muted">Anyone listed here can be picked on a match’s card.</p>
      {/if}
    </section>
  {/each}
</div>
{#if editing}<TeamDialog {view} {editing} onclose={() => (editing = null)} />{/if}

<style>
  .teams {
    --row: 1.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(24rem, 1fr));
    gap: 0.625rem;
  }
  section {
    padding: var(--space-1) var(--space-2) var(--space-2);
    font-size: var(--text-sm);
  }
  h2 {
    padding-left: 0.45em;
    font-size: var(--text-md);
  }
  .row > p {
    font-size: var(--text-sm);
  }
</style>
