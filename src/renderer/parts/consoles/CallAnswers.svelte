<!-- @component The answers that fit one call from a lane. Each is one click. -->
<script lang="ts">
  import type { WaitingCall } from '../../../main/features/consoles'
  import { call, carryOut, type InputOf } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'

  let { waiting }: { waiting: WaitingCall } = $props()

  async function give(answer: InputOf<'consoles.answer'>['answer'], minutes?: number): Promise<void> {
    await carryOut(call('consoles.answer', { callId: waiting.id, answer, minutes }), { title: 'Go ahead?' })
  }

  const { reason, isRequest } = $derived(waiting)
</script>

{#if reason === 'game' || reason === 'bowler'}
  <Button variant="primary" onclick={() => give('granted')}>
    {reason === 'game' ? 'Start the game' : 'Add to the lane'}
  </Button>
  <Button onclick={() => give('declined')}>Say no</Button>
{:else if isRequest}
  {#each [15, 30, 60] as minutes (minutes)}
    <Button variant={minutes === 30 ? 'primary' : 'plain'} onclick={() => give('granted', minutes)}>
      Add {minutes} min
    </Button>
  {/each}
  <Button onclick={() => give('declined')}>Say no</Button>
{:else}
  <Button variant="primary" onclick={() => give('coming')}>On my way</Button>
  {#if reason === 'pins' || reason === 'ball'}<Button onclick={() => give('logged')}>
      Log the fault
    </Button>{/if}
{/if}
