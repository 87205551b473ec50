<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { PlayView } from '../../../../main/features/consoles'
  import { ranked, resultOf } from '../../../parts/scorecard/result'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import type { Scoring } from './scoring.svelte'

  let { scoring, play, canSave }: { scoring: Scoring; play: PlayView; canSave: boolean } = $props()

  const best = $derived(ranked(scoring.lines).slice(0, 3))
  const top = $derived(Math.max(1, ...best.map(({ total, handicap }) => total + handicap)))
  const isAsked = $derived(
    scoring.sides.some(({ calls }) =>
      calls.some(({ reason, answer }) => !answer && ['game', 'time'].includes(reason)),
    ),
  )
  const next = $derived(scoring.sides[0]?.nextGame)
</script>

<section aria-label="Result">
  <h2 class="row">
    <Trophy size="2rem" />
    {play.sheet.stillToBowl.length > 0
      ? 'Not everyone has finished.'
      : play.teams.length > 0
        ? play.teams.map(({ name, total }) => `${name} ${total}`).join(', ')
        : resultOf(scoring.lines)}
  </h2>
  {#if best.length > 1}
    <ol>
      {#each best as { id, name, total, handicap, bowlerNo } (id)}
        <li
          class="row"
          style:--colour={bowlerColour(bowlerNo)}
          style:--share="{((total + handicap) / top) * 100}%"
        >
          <span class="clip grow">{name}</span><b>{total + handicap}</b>
        </li>
      {/each}
    </ol>
  {/if}
</section>
<div class="buttons">
  {#if canSave}
    <button class="action" onclick={() => (scoring.panel = 'keep')}>
      <Download size="1.25rem" /> Save sheet
    </button>
  {/if}
  {#if next === 'wait'}<p class="muted">The desk will say what is next.</p>{:else}<button
      class="action primary"
      disabled={isAsked && next === 'ask'}
      aria-disabled={scoring.isBusy}
      onclick={() => scoring.nextGame()}
    >
      {next === 'start' ? 'Next game' : 'Ask for another game'}
    </button>{/if}
</div>

<style>
  section {
    padding: 0.875rem 1rem;
    border-radius: var(--radius-lg);
    background: linear-gradient(150deg, #3a3010, var(--surface) 65%);
  }
  h2 {
    gap: 0.75rem;
    color: var(--bowler-0);
    font-size: 1.375rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  ol {
    margin-top: 0.375rem;
  }
  li {
    position: relative;
    padding: 0.3rem 0 0.5rem;
    font-size: 1.0625rem;
    font-weight: 600;
  }
  li::after {
    content: '';
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--share);
    height: 0.375rem;
    border-radius: 1rem;
    background: var(--colour);
  }
  .buttons {
    display: flex;
    gap: 0.375rem;
  }
  p {
    flex: 1;
    align-self: center;
    text-align: center;
  }
  .action {
    flex: 1;
    min-height: 3.75rem;
    padding: 0.25rem 0.5rem;
  }
</style>
