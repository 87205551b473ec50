<script lang="ts">
  import { onMount } from 'svelte'
  import type { ArcadeView, HighScore } from '../../../../main/features/lounge'
  import { callOut } from '../../../parts/lounge/arcade-text'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import Key from '../../../ui/Key.svelte'
  import Confetti from '../Confetti.svelte'
  import { takeFocus } from '../focus'
  import { isMark, type Bowling } from './bowling.svelte'
  import Scores from './Scores.svelte'
  import Stage from './Stage.svelte'

  interface Props {
    bowling: Bowling
    turn: NonNullable<ArcadeView['up']>
    toBeat?: HighScore
  }

  let { bowling, turn, toBeat }: Props = $props()

  const { game, result } = $derived(bowling)
  const isFullRack = $derived(turn.standing.length === game.lane.spots.length)
  const standing = $derived(
    result?.pins.filter(({ struckAt }) => struckAt === null).map(({ pin }) => pin) ?? turn.standing,
  )

  onMount(() => {
    bowling.nextTurn()
    return () => bowling.leave()
  })

  // The moment that counts is when the key or the finger goes down, not when it comes up.
  function onkeydown(event: KeyboardEvent): void {
    if (event.code !== 'Space') return
    event.preventDefault()
    if (!event.repeat) void bowling.release()
  }
</script>

<svelte:window {onkeydown} />

<div
  class="play"
  role="presentation"
  style:--player={bowlerColour(turn.player)}
  data-repeats
  onpointerdown={() => bowling.release()}
>
  <div class="stage">
    <Stage scene={bowling.scene} player={turn.player} />
    {#if result && isMark(result)}<Confetti />{/if}
    <p role="status">
      {#if result}<span class={{ mark: isMark(result) }}>{callOut(result)}</span>{/if}
    </p>
  </div>
  <div class="side stack">
    <div class="card"><Scores {game} up={turn.player} /></div>
    <div class="card turn row">
      <div class="grow">
        <p class="muted">Frame {turn.frame + 1}, ball {turn.ball + 1}</p>
        <h2 class="clip">{game.players[turn.player]?.name}</h2>
        <p>
          {isFullRack
            ? 'Bowl when the ball is on a green stripe!'
            : 'Line the dots up with the pins that are left.'}
        </p>
        {#if toBeat}<p class="to-beat clip">Score to beat: {toBeat.total}, by {toBeat.name}</p>{/if}
      </div>
      <svg viewBox="-24 -37 48 43" role="img" aria-label="Pins standing: {standing.join(', ') || 'none'}">
        {#each game.lane.spots as [x, y], index (index)}
          <circle cx={x} cy={-y} r="4.2" class={{ standing: standing.includes(index + 1) }} />
        {/each}
      </svg>
    </div>
    <button
      class="big go"
      aria-disabled={!bowling.isAiming}
      onclick={({ detail }) => detail === 0 && bowling.release()}
      {@attach takeFocus}
    >
      Bowl!<Key key="Space" />
    </button>
  </div>
</div>

<style>
  .play {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 41rem;
    gap: var(--space-4);
    touch-action: none;
  }
  .stage {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius-lg);
    cursor: pointer;
  }
  [role='status'] {
    position: absolute;
    inset: auto 0 7%;
    text-align: center;
  }
  span {
    display: inline-block;
    padding: 0.1em 0.55em;
    border: 0.06em solid;
    border-radius: 0.4em;
    background: var(--page);
    font-size: 3rem;
    font-weight: 700;
    animation: pop 0.35s cubic-bezier(0.2, 1.8, 0.5, 1);
  }
  .mark {
    color: var(--accent);
    font-size: 4.25rem;
    rotate: -4deg;
  }
  @keyframes pop {
    from {
      scale: 0.2;
    }
  }
  .turn {
    flex: 1;
    border-color: var(--player);
  }
  h2 {
    color: var(--player);
    font-size: 3rem;
  }
  svg {
    width: 10.5rem;
  }
  .to-beat {
    margin-top: var(--space-4);
    color: var(--accent);
    font-weight: 600;
  }
  circle {
    fill: var(--sunken);
  }
  .standing {
    fill: var(--ink);
    stroke: #e5234b;
    stroke-width: 1.2;
  }
  .big.go {
    min-height: 6rem;
    background: var(--player);
    font-size: 2.5rem;
  }
  .big[aria-disabled='true'] {
    background: var(--sunken);
    color: var(--muted);
  }
</style>
