<!-- @component One line that says whether the last tap is saved, and the calls that wait for the desk. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell-ring'
  import Check from '@lucide/svelte/icons/check'
  import { reasonText } from '../../../parts/consoles/reasons'
  import { desk } from '../link/desk.svelte'
  import type { Scoring } from './scoring.svelte'
  import { answerText } from './wording'

  let { scoring }: { scoring: Scoring } = $props()

  const remarkMs = 12_000

  const isOurs = (squadId: unknown): boolean => scoring.sides.some((side) => side.squadId === squadId)
  const tap = $derived(
    isOurs((desk.state.tap?.input as { squadId?: number })?.squadId) ? desk.state.tap : null,
  )
  const remark = $derived(isOurs(desk.remark?.squadId) ? desk.remark : null)
  const calls = $derived(
    scoring.sides.flatMap(({ squadId, calls }) => calls.map((call) => ({ ...call, squadId }))),
  )

  let awaited: number[] = []
  $effect(() => {
    const answered = calls.find(({ id, answer }) => answer !== null && awaited.includes(id))
    awaited = calls.flatMap(({ id, answer }) => (answer === null ? id : []))
    if (answered) scoring.tell(answerText(answered))
  })
  $effect(() => {
    const timer = remark && setTimeout(() => (desk.remark = null), remarkMs)
    return () => timer && clearTimeout(timer)
  })
</script>

{#each calls.filter(({ answer }) => answer === null) as { id, reason, squadId } (id)}
  <div class="call row">
    <Bell size="1.125rem" />
    <p class="grow clip">Desk called: {reasonText[reason].toLowerCase()}</p>
    <button onclick={() => desk.tap('device.cancelCall', { squadId, callId: id }, 'cancelling the call')}>
      Cancel
    </button>
  </div>
{/each}
<p
  role="status"
  class={['status', { unsaved: tap, refused: !tap && remark?.isRefusal, told: !tap && remark }]}
>
  {#if tap}
    Not saved yet: {tap.label}
  {:else if remark}
    {remark.text}
  {:else if scoring.lastBall}
    <Check size="1rem" />
    <span class="clip">Saved: {scoring.told(scoring.lastBall)}</span>
  {:else if !scoring.isLocked && scoring.turns.some(({ target }) => target)}
    Bowl, then tap how many pins fell.
  {/if}
</p>

<style>
  .status {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 1.5rem;
    padding: 0.125rem 0.5rem;
    border-radius: 0.5rem;
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.25;
    text-align: center;
  }
  .status :global(svg) {
    color: var(--success);
  }
  .told {
    background: var(--accent-soft);
    color: var(--ink);
    font-weight: 600;
  }
  .refused {
    background: var(--danger-soft);
    color: var(--danger);
  }
  /* Most taps are answered before this would have been noticed. */
  .unsaved {
    background: var(--warning);
    color: var(--page);
    font-weight: 700;
    transition: all 0s 0.25s;
  }
  .call {
    padding-left: 0.75rem;
    border-radius: var(--radius);
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 0.9375rem;
    font-weight: 600;
  }
  .call button {
    height: 2.5rem;
    padding: 0 0.75rem;
    text-decoration: underline;
  }
</style>
