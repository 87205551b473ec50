<script lang="ts">
  import type { ArcadeView } from '../../../../main/features/lounge'
  import Scorecard from '../../../parts/scorecard/Scorecard.svelte'

  let { game, up }: { game: ArcadeView; up?: number } = $props()

  const rows = $derived(game.players.map((player) => ({ ...player, bowlerNo: player.id })))
</script>

<div><Scorecard label="Scores" {rows} highlights={up === undefined ? {} : { [up]: '' }} /></div>

<style>
  div {
    --line: #6558b0;
    --row: 3.5rem;
    font-size: 1rem;
  }
</style>
