<script lang="ts">
  import type { WeekView } from '../../../main/features/leagues'
  import { openWeeksNote } from '../../parts/leagues/league-text'
  import Highs from '../../parts/leagues/tables/Highs.svelte'
  import StandingsTable from '../../parts/leagues/tables/StandingsTable.svelte'

  let { view }: { view: WeekView } = $props()
</script>

<section class="card stack">
  <header class="row">
    <h2>After week {view.week.number}</h2>
    <p class="note">{openWeeksNote(view.openWeeks)}</p>
  </header>
  <StandingsTable {view} />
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
