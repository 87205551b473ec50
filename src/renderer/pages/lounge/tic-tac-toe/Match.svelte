<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlayerView } from '../../../../main/features/lounge'
  import Choice from '../../../ui/forms/Choice.svelte'
  import { keyName } from '../../../ui/input/keys'
  import Key from '../../../ui/Key.svelte'
  import Confetti from '../Confetti.svelte'
  import { takeFocus } from '../focus'
  import Board from './Board.svelte'
  import { Series } from './series.svelte'

  let { player, onsignout }: { player: PlayerView; onsignout: (reason?: string) => void } = $props()

  const dares = {
    easy: {
      win: 'Too easy? Try Medium!',
      loss: 'Watch for two in a row, and block it!',
      draw: 'So close! One more?',
    },
    medium: {
      win: 'Clever! Dare you try Unbeatable?',
      loss: 'Nearly! Start in the middle.',
      draw: 'Tip: make two lines of two at once.',
    },
    unbeatable: {
      win: null,
      loss: 'It never loses. Can you hold it to a draw?',
      draw: 'Nobody can do better. Brilliant!',
    },
  }

  const series = untrack(() => new Series(player, onsignout))
  const { board, line, outcome, player: record } = $derived(series.view)
  const headline = $derived(
    outcome
      ? { win: 'You win!', loss: 'The computer wins.', draw: 'It’s a draw.' }[outcome]
      : { choosing: 'Ready?', playing: 'Your turn', thinking: 'Hmm…' }[series.phase],
  )
  const dare = $derived(outcome && dares[series.levelPlayed][outcome])

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    if (/^[1-9]$/.test(key) && !event.repeat) series.pick(Number(key) - 1)
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    series.start()
  }
</script>

<svelte:window {onkeydown} />

<div class="match">
  <div class="table">
    <Board {board} {line} onpick={(square) => series.pick(square)} />
    {#if outcome === 'win'}<Confetti />{/if}
  </div>
  <div class="stack">
    <section class="card row" aria-label="Record">
      <div class="grow">
        <h2 class="clip">{record.username ?? 'Guest'}</h2>
        <button class="muted" onclick={() => onsignout()}>{record.username ? 'Sign out' : 'Sign in'}</button>
      </div>
      <dl class="row">
        {#each Object.entries( { Wins: record.wins, Losses: record.losses, Draws: record.draws } ) as [label, count] (label)}
          <div>
            <dt class="muted">{label}</dt>
            <dd>{count}</dd>
          </div>
        {/each}
      </dl>
    </section>
    <form class="card stack" {onsubmit}>
      <div class="news">
        <p role="status" class={outcome}>{headline}</p>
        {#if series.refusal}<p role="alert">{series.refusal}</p>
        {:else if dare}<p class="muted">{dare}</p>
        {:else if series.phase !== 'choosing'}<p class="muted">
            You are {series.choices.mark}. Get three in a row.
          </p>{/if}
      </div>
      {#if series.phase === 'choosing'}
        <div class="columns">
          <Choice
            label="Play as"
            options={[
              ['X', 'X'],
              ['O', 'O'],
            ]}
            bind:value={series.choices.mark}
          />
          <Choice
            label="Go"
            options={[
              [true, 'First'],
              [false, 'Second'],
            ]}
            bind:value={series.choices.goesFirst}
          />
        </div>
        <Choice
          label="Computer"
          options={[
            ['easy', 'Easy'],
            ['medium', 'Medium'],
            ['unbeatable', 'Unbeatable'],
          ]}
          bind:value={series.choices.level}
        />
        <button class="big go" {@attach takeFocus}>
          {outcome ? 'Play again' : 'Play'}<Key key="Enter" />
        </button>
      {/if}
    </form>
  </div>
</div>

<style>
  .match {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 34rem;
    gap: var(--space-4);
  }
  .table {
    position: relative;
    display: grid;
    place-items: center;
    container-type: size;
  }
  section button {
    min-height: 2.75rem;
    text-decoration: underline;
  }
  dl div {
    min-width: 4.5rem;
    text-align: center;
  }
  dd {
    font-size: 2.25rem;
    font-weight: 700;
  }
  form,
  .news {
    flex: 1;
  }
  .news {
    display: grid;
    place-content: center;
    text-align: center;
  }
  [role='status'] {
    font-size: 3rem;
    font-weight: 700;
  }
  .win {
    color: var(--accent);
  }
  [role='alert'] {
    color: var(--danger);
    font-weight: 600;
  }
</style>
