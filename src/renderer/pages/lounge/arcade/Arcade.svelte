<script lang="ts">
  import type { Speed } from '../../../../main/features/lounge'
  import { attempt, call, live } from '../../../client.svelte'
  import { Bowling } from './bowling.svelte'
  import FinalScores from './FinalScores.svelte'
  import HighScoreTable from './HighScoreTable.svelte'
  import LaneInPlay from './LaneInPlay.svelte'
  import PlayersForm from './PlayersForm.svelte'

  const highScores = live(() => call('lounge.highScores'), ['lounge.changed'])
  let names = $state([''])
  let speed = $state<Speed>('slow')
  let bowling = $state.raw<Bowling | null>(null)
  const scores = $derived(highScores.value?.[speed] ?? [])

  async function start(): Promise<void> {
    const answer = await attempt('lounge.startBowling', { names, speed })
    if (answer.ok) bowling = new Bowling(answer.value)
  }
</script>

{#if bowling?.turn}
  {#key bowling}<LaneInPlay {bowling} turn={bowling.turn} toBeat={scores[0]} />{/key}
{:else}
  <div>
    {#if bowling}
      <FinalScores game={bowling.game} {scores} onagain={start} onchange={() => (bowling = null)} />
    {:else}
      <PlayersForm bind:names bind:speed onstart={start} />
    {/if}
    <HighScoreTable {speed} {scores} players={bowling?.game.players} />
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: var(--space-4);
  }
</style>
