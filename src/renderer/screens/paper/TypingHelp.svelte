<script lang="ts">
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import type { Typist } from './typist.svelte'

  let { typist }: { typist: Typist } = $props()

  const { row, cursor, total, halt, remark, mode } = $derived(typist)

  const marks = {
    tenpin: [
      ['0–9 X / - F', 'A ball, as it is written'],
      ['S', 'Circle the last first ball'],
    ],
    candlepin: [
      ['0–9 - F', 'A ball'],
      ['X', 'Two corners, or a ten-box'],
      ['/', 'One corner'],
    ],
    fivepin: [
      ['2–13 X / - F', 'A ball’s points'],
      ['H S C A L R', 'A first ball by its letter'],
    ],
  }
  const help = $derived([
    ...(mode === 'balls'
      ? [...marks[row?.sheet ?? 'tenpin'], ['=', 'The pencilled total']]
      : [['0–9', 'The game’s total']]),
    ['Enter', mode === 'balls' ? 'Next row' : 'Their next game'],
    ['Backspace', 'Take back'],
    ['F2', 'Rename the row'],
    ['F4', 'Balls or totals'],
  ])
</script>

<aside class="card stack" aria-label="Typing">
  <div>
    <h2 class="clip">{row?.name}</h2>
    <p class="muted">
      {#if cursor}Frame {cursor.frame + 1} · ball {cursor.position + 1}
      {:else if mode === 'totals'}Type the total, then Enter
      {:else}Type the pencilled total, or just Enter{/if}
    </p>
  </div>
  <output aria-label="Total">{total ?? (row?.state === 'blank' ? '–' : row?.total)}</output>
  {#if halt && typist.confirm}
    <p class="warning-box review" role="alert">{halt}</p>
    <Button variant="primary" key="Y" onclick={() => typist.queue.add(() => typist.press('Y'))}>
      Make the change
    </Button>
    <p class="muted">Backspace or Enter leaves it as it was.</p>
  {:else if halt}
    <p class="warning-box halt" role="alert">
      {halt} The row is halted: Backspace or Enter carries on from here.
    </p>
  {:else if remark}
    <p class="warning-box" role="status">{remark}</p>
  {/if}
  <span class="grow"></span>
  <dl hidden={typist.confirm !== null}>
    {#each help as [key = '', does] (key)}
      <div class="row">
        <dt><Key {key} spoken /></dt>
        <dd class="muted">{does}</dd>
      </div>
    {/each}
  </dl>
</aside>

<style>
  output {
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 3.5rem;
    font-weight: 700;
    text-align: center;
  }
  .halt {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .review {
    font-weight: 400;
    white-space: pre-line;
  }
  dl:not([hidden]) {
    --key-ink: var(--ink);
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  dt {
    width: 5.5rem;
  }
</style>
