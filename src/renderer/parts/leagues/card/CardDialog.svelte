<!-- @component A match's card: its line-ups, forfeits and totals. -->
<script lang="ts">
  import { attempt } from '../../../client.svelte'
  import CardForm from './CardForm.svelte'

  let { matchId, onclose }: { matchId: number; onclose: () => void } = $props()

  async function load(id: number) {
    const answer = await attempt('leagues.card', { matchId: id })
    if (!answer.ok) onclose()
    return answer
  }
</script>

{#key matchId}
  {#await load(matchId) then answer}
    {#if answer.ok}<CardForm card={answer.value} {onclose} />{/if}
  {/await}
{/key}
