<script lang="ts">
  import { shortDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { formatName } from '../../parts/history/history-text'
  import type { Preview } from './draft.svelte'
  import MendButton from './MendButton.svelte'
  import { placeOf } from './place'

  let { games, canMend }: { games: Preview['games']; canMend: boolean } = $props()
</script>

<table class="list">
  <thead>
    <tr>
      <th class="place">Row</th><th>Bowler</th><th>Date</th><th>Format</th><th>Balls</th><th class="number">
        Score
      </th>
      {#if canMend}<td class="place"></td>{/if}
    </tr>
  </thead>
  <tbody>
    {#each games as game, index (index)}
      <tr>
        <td class="muted clip">{placeOf(game)}</td>
        <th scope="row">{game.bowler}</th>
        <td>{shortDay(game.date)}</td>
        <td>{formatName(centre.formats, game.format)}</td>
        <td>
          {#if game.marks}<span class="marks">{game.marks}</span>{:else}<span class="muted">
              Total only
            </span>{/if}
          {#if !game.complete}<span class="muted">· unfinished</span>{/if}
        </td>
        <td class="number"><b>{game.total}</b></td>
        {#if canMend}<td><MendButton target={game} /></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .marks {
    font-variant-ligatures: none;
    word-spacing: 0.4em;
  }
</style>
