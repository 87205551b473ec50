<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe'
  import type { WeekView } from '../../../main/features/leagues'
  import { call } from '../../client.svelte'
  import { openWeeksNote } from '../../parts/leagues/league-text'
  import Highs from '../../parts/leagues/tables/Highs.svelte'
  import StandingsTable from '../../parts/leagues/tables/StandingsTable.svelte'
  import { tablesOf } from '../../parts/leagues/tables/standings'
  import { tellSaved } from '../../parts/saving'
  import Button from '../../ui/Button.svelte'

  let { view }: { view: WeekView } = $props()

  async function saveWebPage(): Promise<void> {
    await tellSaved(call('leagues.saveWebPage', { leagueId: view.leagueId, weekId: view.week.id }))
  }
</script>

<section class="card stack">
  <header class="row">
    <h2>{view.asOf}</h2>
    <p class="note grow">{openWeeksNote(view.openWeeks)}</p>
    {#if view.champions.length > 0}<b>Champions: {view.champions.join(', ')}</b>{/if}
    <Button icon={Globe} onclick={saveWebPage}>Save as a web page</Button>
  </header>
  {#each tablesOf(view) as { title, standings } (title)}
    {#if title}<h3>{title}</h3>{/if}
    <StandingsTable {view} rows={standings} label={title || undefined} />
  {/each}
</section>
{#if view.highs.length > 0}
  <section class="card stack">
    <h2>Season highs</h2>
    <Highs highs={view.highs} />
  </section>
{/if}

<style>
  .note {
    color: var(--warning);
    font-weight: 600;
  }
</style>
