<!-- @component What stands where the thumbs are: a keypad for each lane, the result, or why there is neither. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import type { PlayView } from '../../../../main/features/consoles'
  import Pad from './Pad.svelte'
  import Result from './Result.svelte'
  import type { Scoring } from './scoring.svelte'
  import { shownTurn } from './shown-turn'

  interface Props {
    scoring: Scoring
    play: PlayView
    hasTwoPads: boolean
    canSave: boolean
  }

  let { scoring, play, hasTwoPads, canSave }: Props = $props()

  const { turns, cursor } = $derived(scoring)
  let shownLane = $state(0)
  const open = $derived(turns.filter(({ target }) => target))
  const shown = $derived(shownTurn(turns, shownLane))
  $effect(() => void (shownLane = shown?.lane ?? 0))
</script>

{#if scoring.isLocked}
  <p class="instead"><Lock size="2rem" /> The desk is keeping your score.</p>
{:else if play.isOnPaper}
  <p class="instead">Your party is scoring on paper.</p>
  <button class="action primary" onclick={() => scoring.scoreHere()}>Keep score here instead</button>
{:else if cursor}
  <Pad {scoring} turn={{ lane: 0, target: cursor }} target={cursor} isCorrecting />
{:else if play.sheet.isGameOver}
  {#each scoring.lines.filter(({ id }) => play.sheet.stillToBowl.includes(id)).slice(0, 2) as line (line.id)}
    <button class="action" onclick={() => scoring.bringBack(line)}>
      <span class="clip">Let {line.name} finish</span>
    </button>
  {/each}
  <Result {scoring} {play} {canSave} />
{:else if hasTwoPads}
  <div class="columns">
    {#each turns as turn (turn.lane)}
      {#if turn.target}
        <Pad {scoring} {turn} target={turn.target} namesLane />
      {:else}
        <p class="instead">Nobody is up on lane {turn.lane}.</p>
      {/if}
    {/each}
  </div>
{:else if shown?.target}
  {#if open.length > 1}
    <div class="lanes columns">
      {#each open as { lane, target } (lane)}
        <button class="clip" aria-pressed={lane === shown.lane} onclick={() => (shownLane = lane)}>
          Lane {lane}: {target?.name}
        </button>
      {/each}
    </div>
  {/if}
  <Pad {scoring} turn={shown} target={shown.target} namesLane={turns.length > 1} />
{:else}
  <p class="instead">It is the other team’s turn.</p>
{/if}

<style>
  .columns {
    align-items: stretch;
  }
  .instead {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-height: 9rem;
    padding: 1rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    color: var(--muted);
    font-size: 1.25rem;
    font-weight: 600;
    text-align: center;
  }
  .lanes {
    gap: 0.375rem;
  }
  .lanes button {
    height: 2.75rem;
    padding: 0 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-weight: 600;
  }
  .lanes [aria-pressed='true'] {
    background: var(--ink);
    color: var(--page);
  }
</style>
