<script lang="ts">
  import { call, live } from '../../client.svelte'
  import { keyName } from '../../ui/input/keys'
  import Key from '../../ui/Key.svelte'
  import { posterScene } from './arcade/drawing/scene'
  import Stage from './arcade/Stage.svelte'
  import MarkShape from './tic-tac-toe/MarkShape.svelte'

  let { onchoose }: { onchoose: (game: 'arcade' | 'tic-tac-toe') => void } = $props()

  const poster = live(() => call('lounge.bowlingPoster'))
  const sampleBoard = ['X', 'O', null, 'O', 'X', null, null, 'O', 'X'] as const

  function onkeydown(event: KeyboardEvent): void {
    const game = ({ 1: 'arcade', 2: 'tic-tac-toe' } as const)[keyName(event)]
    if (!game) return
    event.preventDefault()
    onchoose(game)
  }
</script>

<svelte:window {onkeydown} />

<div class="games">
  <button onclick={() => onchoose('arcade')}>
    <span class="picture">
      {#if poster.value}<Stage scene={posterScene(poster.value.lane, poster.value.pinfall)} player={1} />{/if}
    </span>
    <strong>Arcade bowling <Key key="1" /></strong>
    <span class="muted">One to three players. Time it right for a strike!</span>
  </button>
  <button onclick={() => onchoose('tic-tac-toe')}>
    <span class="picture board">
      <span>
        {#each sampleBoard as mark, square (square)}<span>
            {#if mark}<MarkShape {mark} />{/if}
          </span>{/each}
      </span>
    </span>
    <strong>Tic-tac-toe <Key key="2" /></strong>
    <span class="muted">Three in a row. Can you beat the computer?</span>
  </button>
</div>

<style>
  .games {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: var(--space-5);
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    height: 100%;
    padding-bottom: var(--space-5);
    overflow: hidden;
    border: 2px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  button:hover {
    border-color: var(--accent);
  }
  .picture {
    position: relative;
    flex: 1;
  }
  strong {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    margin-top: var(--space-4);
    font-size: 2.25rem;
  }
  .board {
    display: grid;
    place-items: center;
    background: radial-gradient(var(--line), var(--page) 75%);
  }
  .board > span {
    display: grid;
    grid-template: repeat(3, 7rem) / repeat(3, 7rem);
    gap: var(--space-2);
    rotate: -6deg;
  }
  .board span span {
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
</style>
