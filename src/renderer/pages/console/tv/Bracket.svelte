<script lang="ts">
  import type { BracketRound } from '../../../../main/ipc'

  let { rounds }: { rounds: readonly BracketRound[] } = $props()

  const mostRows = $derived(Math.max(1, ...rounds.map(({ matches }) => matches.flat().length)))
</script>

<div
  class="rounds"
  style:font-size="min({Math.min(4.2, 42 / mostRows)}vh, {9 / Math.max(3, rounds.length)}vw)"
>
  {#each rounds as { title, matches }, round (round)}
    <section aria-label={title}>
      <h2 class="muted clip">{title}</h2>
      <ol>
        {#each matches as sides, match (match)}
          <li>
            {#each sides as { name, score, isWinner }, side (side)}
              <p class={['row', { winner: isWinner }]}>
                <span class="clip grow">{name || '…'}{isWinner ? ' ✓' : ''}</span>
                {score}
              </p>
            {/each}
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .rounds {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2.4vw;
    min-height: 0;
    font-weight: 600;
  }
  section,
  ol {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-around;
  }
  h2 {
    flex: none;
    font-size: 3vh;
    text-align: center;
  }
  li {
    position: relative;
    border: 2px solid var(--line);
    border-radius: 0.3em;
    background: var(--surface);
  }
  section:not(:last-child) li::after {
    content: '';
    position: absolute;
    top: 50%;
    left: 100%;
    width: 2.4vw;
    border-top: 2px solid var(--line-strong);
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
