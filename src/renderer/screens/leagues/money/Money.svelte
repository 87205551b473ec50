<script lang="ts">
  import { call, live } from '../../../client.svelte'
  import Dues from './Dues.svelte'
  import Prizes from './Prizes.svelte'

  let { leagueId, weekId, shown }: { leagueId: number; weekId: number; shown: 'Dues' | 'Prizes' } = $props()

  const books = live(
    () => call('leagues.money', { leagueId }),
    ['leagues.changed', 'ledger.changed', 'lanes.visitsChanged'],
  )
</script>

{#if books.value && shown === 'Dues'}
  <Dues view={books.value} {weekId} />
{:else if books.value}
  <Prizes view={books.value} />
{:else if books.refusal}
  <p class="card muted">{books.refusal}</p>
{/if}
