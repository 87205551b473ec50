<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import { isTotalOnly } from './sheet-rows'
  import type { Typist } from './typist.svelte'

  let { typist }: { typist: Typist } = $props()

  const { row, cursor, total, halt, remark, mode, flagged, visit } = $derived(typist)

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
    ['Delete', 'Empty the row'],
    ['F2', 'Rename the row'],
    ['F4', 'Balls or totals'],
  ])
</script>

<aside class="card stack" aria-label="Typing">
  <div>
    <h2 class="clip">{row?.name ?? 'That was the last row'}</h2>
    <p class="muted">
      {#if !row}Esc is done, and ↑ goes back
      {:else if cursor}Frame {cursor.frame + 1} · ball {cursor.position + 1}
      {:else if mode === 'totals'}Type the total, then Enter
      {:else if isTotalOnly(row)}Type a new total, or Delete for balls
      {:else}Type the pencilled total, or just Enter{/if}
    </p>
  </div>
  {#if row}<output aria-label="Total">{total ?? (row.state === 'blank' ? '–' : row.total)}</output>{/if}
  {#if halt && typist.confirm}
    <p class="warning-box review" role="alert">{halt}</p>
    <Button variant="primary" key="Y" onclick={() => typist.queue.add(() => typist.press('Y'))}>
      Make the change
    </Button>
    <p class="muted">Backspace leaves it as it was.</p>
  {:else if halt}
    <p class="warning-box halt" role="alert">
      {halt}
      {#if row}The row is halted: Backspace carries on from here, and Enter flags it and goes to the next.{/if}
    </p>
  {:else if row && visit?.flags[row.id]}
    <p class="warning-box halt" role="status">
      Flagged: {visit.flags[row.id]} Carry on, or Delete to start it again.
    </p>
  {:else if remark}
    <p class="warning-box" role="status">{remark}</p>
  {/if}
  {#each flagged.filter(({ key }) => key !== row?.key) as { key, name, gameNumber } (key)}
    <Button icon={Flag} onclick={() => typist.queue.add(() => typist.goTo(key))}>
      <span class="clip">Check {name}, game {gameNumber}</span>
    </Button>
  {/each}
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
  aside {
    overflow: hidden auto;
  }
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
