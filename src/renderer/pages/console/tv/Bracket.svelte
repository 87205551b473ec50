<!-- @component A bracket as a tree. A stepladder, with its one match a round, is a row for each. -->
<script lang="ts">
  import type { BracketRound } from '../../../../main/ipc'

  let { rounds }: { rounds: readonly BracketRound[] } = $props()

  const mostRows = $derived(Math.max(1, ...rounds.map(({ matches }) => matches.flat().length)))
  const isLadder = $derived(rounds.every(({ matches }) => matches.length === 1))
  const size = $derived(
    isLadder
      ? `min(${Math.min(4.6, 23 / rounds.length)}vh, 2.7vw)`
      : `min(${Math.min(4.2, 42 / mostRows)}vh, ${7.5 / Math.max(3, rounds.length)}vw)`,
  )
</script>

<div class={['rounds', isLadder ? 'ladder' : 'tree']} style:font-size={size}>
  {#each rounds as { title, matches }, round (round)}
    <section aria-label={title} class={{ halves: rounds[round + 1]?.matches.length === matches.length / 2 }}>
      <h2 class="muted clip">{title}</h2>
      <ol>
        {#each matches as sides, match (match)}
          <li>
            <div class="match">
              {#each sides as { name, score, isWinner }, side (side)}
                <p class={['row', { winner: isWinner }]}>
                  <span class="clip grow">{name || '…'}</span>
                  <span>{isWinner ? '✓ ' : ''}{score}</span>
                </p>
              {/each}
            </div>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .rounds {
    --gap: 2.4vw;
    --joint: 2px solid var(--line-strong);
    display: grid;
    flex: 1;
    min-height: 0;
    font-weight: 600;
    white-space: nowrap;
  }
  .tree {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
  }
  .ladder {
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
  }
  section,
  ol,
  li {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
  }
  h2 {
    flex: none;
    font-size: 3vh;
    text-align: center;
  }
  .ladder section {
    flex-direction: row;
    align-items: center;
    padding-right: 18vw;
  }
  .ladder h2 {
    width: 18vw;
    font-size: 1em;
    text-align: left;
  }
  li {
    position: relative;
  }
  .match {
    border: 2px solid var(--line);
    border-radius: 0.3em;
    background: var(--surface);
  }
  .halves li::after,
  .halves + section li::before {
    content: '';
    position: absolute;
    width: calc(var(--gap) / 2);
  }
  .halves li::after {
    left: 100%;
    height: 50%;
    border-right: var(--joint);
  }
  .halves li:nth-child(odd)::after {
    top: 50%;
    border-top: var(--joint);
  }
  .halves li:nth-child(even)::after {
    top: 0;
    border-bottom: var(--joint);
  }
  .halves + section li::before {
    top: 50%;
    right: 100%;
    border-top: var(--joint);
  }
  p {
    padding: 0.1em 0.5em;
  }
  p + p {
    border-top: 1px solid var(--line);
  }
  .winner {
    color: var(--bowler-0);
  }
</style>
