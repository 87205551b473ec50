<!-- @component A bracket or a stepladder, drawn with borders so that it prints. -->
<script lang="ts">
  import type { BracketRound } from '../../../main/ipc'

  let { label, rounds }: { label: string; rounds: readonly BracketRound[] } = $props()

  const isLadder = $derived(rounds.every(({ matches }) => matches.length === 1))
</script>

<div class={['drawing', { ladder: isLadder }]} role="group" aria-label={label}>
  {#each rounds as { title, matches }, round (round)}
    <div class="round" style:--steps={rounds.length - 1 - round}>
      <h4>{title}</h4>
      {#each matches as sides, match (match)}
        <div class={['berth', match % 2 === 0 ? 'upper' : 'lower']}>
          <ul aria-label={matches.length > 1 ? `${title}, match ${match + 1}` : title}>
            {#each sides as { name, score, isWinner }, side (side)}
              <li class={{ winner: isWinner }}>
                <span class="grow clip" title={name}>{name}</span>
                <span class="score">{score}</span>
                <span
                  class="tick"
                  role={isWinner ? 'img' : undefined}
                  aria-label={isWinner ? 'won' : undefined}
                >
                  {isWinner ? '✓' : ''}
                </span>
              </li>
            {/each}
          </ul>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .drawing {
    --join: 0.75em;
    --side: 1.75em;
    --link: 1px solid var(--line-strong);
    display: grid;
    grid-auto-columns: minmax(0, 19em);
    grid-auto-flow: column;
  }
  .round {
    display: flex;
    flex-direction: column;
  }
  h4 {
    margin: 0 0 0.15em var(--join);
    color: var(--muted);
    font-size: 0.85em;
  }
  .berth {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    padding: 0.2em var(--join);
  }
  .round:first-child .berth {
    padding-left: 0;
  }
  .round:first-child h4 {
    margin-left: 0;
  }
  .round:last-child .berth {
    padding-right: 0;
  }
  .round:not(:first-child) .berth::before,
  .round:not(:last-child) .berth::after {
    position: absolute;
    width: var(--join);
    content: '';
  }
  .berth::before {
    top: 50%;
    left: 0;
    border-top: var(--link);
  }
  .berth::after {
    right: 0;
    height: 50%;
    border-right: var(--link);
  }
  .upper::after {
    top: 50%;
    border-top: var(--link);
  }
  .lower::after {
    top: 0;
    border-bottom: var(--link);
  }
  ul {
    flex: 1;
    min-width: 0;
    border: var(--link);
    border-radius: 0.3em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: var(--side);
    padding: 0 0.25em 0 0.45em;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .winner {
    font-weight: 700;
  }
  .score {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .tick {
    flex: 0 0 0.9em;
    color: var(--tick, var(--success));
  }

  /* Each winner climbs a step, to the lower side of the next match. */
  .ladder .round {
    padding-top: calc(var(--steps) * var(--side));
  }
  .ladder .berth {
    flex: none;
  }
  .ladder .berth::before {
    top: calc(50% + var(--side) / 2);
  }
  .ladder .berth::after {
    top: calc(50% - var(--side) / 2);
    height: calc(var(--side) / 2);
    border-top: 0;
    border-bottom: var(--link);
  }
</style>
