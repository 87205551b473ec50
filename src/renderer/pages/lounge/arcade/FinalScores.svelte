<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { onMount } from 'svelte'
  import type { ArcadeView, HighScore } from '../../../../main/features/lounge'
  import { verdict } from '../../../parts/lounge/arcade-text'
  import Key from '../../../ui/Key.svelte'
  import Confetti from '../Confetti.svelte'
  import { takeFocus } from '../focus'
  import { sounds } from '../sound.svelte'
  import Scores from './Scores.svelte'

  interface Props {
    game: ArcadeView
    scores: readonly HighScore[]
    onagain: () => void
    onchange: () => void
  }

  let { game, scores, onagain, onchange }: Props = $props()

  const bestPlace = $derived(scores.findIndex(({ id }) => game.players.some(({ scoreId }) => scoreId === id)))

  const pauseMs = 1500
  /** Taps that were meant for one more ball do nothing, until they have stopped for a moment. */
  let isStillTapping = $state(true)
  let pause: ReturnType<typeof setTimeout>

  function awaitPause(): void {
    clearTimeout(pause)
    pause = setTimeout(() => (isStillTapping = false), pauseMs)
  }

  const unlessTapping = (action: () => void) => (event: MouseEvent) => {
    if (event.detail === 0 || !isStillTapping) action()
  }

  onMount(sounds.fanfare)
  onMount(awaitPause)

  /** A Space that was meant for one more ball must not sweep the final scores away. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.code === 'Space') event.preventDefault()
  }
</script>

<svelte:window onpointerdown={awaitPause} />

<section class="card stack" aria-label="Final scores">
  <Confetti />
  <div class="verdict">
    <Trophy size="4rem" />
    <h2>{verdict(game)}</h2>
    {#if bestPlace === 0}<p>A new high score!</p>
    {:else if bestPlace > 0}<p>That’s number {bestPlace + 1} in the high scores.</p>
    {:else}<p>Beat {scores.at(-1)?.total} to get into the high scores.</p>{/if}
  </div>
  <Scores {game} />
  <div class="columns">
    <button
      class="big go"
      aria-disabled={isStillTapping}
      onclick={unlessTapping(onagain)}
      {onkeydown}
      {@attach takeFocus}
    >
      <RotateCcw size="1em" />Play again<Key key="Enter" />
    </button>
    <button class="big" aria-disabled={isStillTapping} onclick={unlessTapping(onchange)}>
      Change players or speed
    </button>
  </div>
</section>

<style>
  section {
    position: relative;
    gap: 1.25rem;
  }
  .verdict {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    color: var(--accent);
    text-align: center;
  }
  h2 {
    font-size: 2.5rem;
  }
  p {
    color: var(--ink);
  }
</style>
