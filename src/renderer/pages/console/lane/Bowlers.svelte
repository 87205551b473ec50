<!-- @component Names, order and bumpers. It is also what greets a party that has typed no names yet. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Plus from '@lucide/svelte/icons/plus'
  import { flushSync, untrack } from 'svelte'
  import { maxBowlers } from '../../../../shared/limits'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import { desk } from '../link/desk.svelte'
  import { caughtUp, rowAfter, rowsOf } from './line-up'
  import Panel from './Panel.svelte'
  import type { Scoring } from './scoring.svelte'

  let { scoring, onclose }: { scoring: Scoring; onclose: () => void } = $props()

  const isWelcome = untrack(() => scoring.needsNames)
  const isSet = $derived(scoring.sides.some((side) => side.hasSetLineUp))
  let rows = $state(untrack(() => rowsOf(scoring.lines)))
  let refusal = $state<string | null>(null)
  let list: HTMLElement

  /** Within the tap, or a phone would put its keyboard away. */
  function goTo(index: number): void {
    if (index === rows.length && index < maxBowlers) rows.push(rowAfter(rows))
    flushSync()
    list.querySelectorAll('input')[index]?.focus()
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    // Enter on an empty name is the form's own, and saves.
    if (event.key !== 'Enter' || !rows[index]?.name.trim() || index === maxBowlers - 1) return
    event.preventDefault()
    goTo(index + 1)
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (isSet) return onclose()
    scoring.isOnlyWelcoming = false
    const bowlers = rows
      .filter(({ line, name }) => line || name.trim())
      .map(({ line, name, bumpers }) => ({
        lineId: line?.id,
        name: name.trim() && name !== line?.name ? name : undefined,
        bumpers: bumpers === line?.bumpers ? undefined : bumpers,
      }))
    const answer = await scoring.priced(
      'device.lineUp',
      { squadId: scoring.squadId, bowlers, seen: rows.flatMap(({ line }) => line?.name ?? []) },
      'the names',
      'Yes, add',
    )
    refusal = answer && !answer.ok ? answer.message : null
    if (answer?.ok) onclose()
    else if (answer?.code === 'changed') rows = caughtUp(rows, scoring.lines)
  }
</script>

<Panel title={isWelcome ? 'Who’s bowling?' : 'Bowlers'} {onclose}>
  <form {onsubmit} oninput={() => (scoring.isOnlyWelcoming = false)}>
    <div class="rows" bind:this={list}>
      {#each rows as row, index (row.bowlerNo)}
        {const now = $derived(row.line && scoring.lineOf(row.line.id))}
        {const who = $derived(row.name.trim() || `bowler ${index + 1}`)}
        <div class="row" style:--colour={bowlerColour(row.bowlerNo)}>
          <input
            class="grow"
            aria-label="Bowler {index + 1}"
            placeholder="Name"
            maxlength="60"
            autocomplete="off"
            autocapitalize="words"
            spellcheck="false"
            enterkeyhint="next"
            readonly={isSet || Boolean(row.line?.regularId)}
            bind:value={row.name}
            onkeydown={(event) => onkeydown(event, index)}
          />
          {#if now?.presence === 'skipped'}
            <button
              type="button"
              class="on"
              aria-label="Bring back {who}"
              onclick={() => scoring.bringBack(now)}
            >
              Bring back
            </button>
          {:else if !isSet}
            <button
              type="button"
              class={{ on: row.bumpers }}
              aria-label="Bumpers for {who}"
              aria-pressed={row.bumpers}
              onclick={() => (row.bumpers = !row.bumpers)}
            >
              {row.bumpers ? '✓ ' : ''}Bumpers
            </button>
          {/if}
          {#if !isSet}
            <button
              type="button"
              class="up"
              aria-label="Move {who} up"
              disabled={index === 0}
              onclick={() => rows.splice(index - 1, 0, ...rows.splice(index, 1))}
            >
              <ArrowUp />
            </button>
          {/if}
        </div>
        {#if now?.baker}<p class="muted">Baker: {now.baker.map(({ name }) => name).join(', ')}</p>{/if}
      {/each}
      {#if isSet}
        <p class="muted">This line-up is changed at the desk.</p>
      {:else if rows.length < maxBowlers}
        <button type="button" class="action add" onclick={() => goTo(rows.length)}>
          <Plus /> Add a bowler
        </button>
      {/if}
    </div>
    {#if refusal}<p role="alert" class="warning-box">{refusal}</p>{/if}
    <button class="action primary go" disabled={scoring.isBusy}>
      {desk.state.tap ? 'Not saved yet…' : isWelcome ? 'Let’s bowl' : 'Done'}
    </button>
  </form>
</Panel>

<style>
  form,
  .rows {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }
  .rows {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  .row {
    flex: none;
    gap: 0.375rem;
  }
  input {
    height: 3.5rem;
    padding-left: 1.125rem;
    box-shadow: inset 0.5rem 0 var(--colour);
    font-size: 1.25rem;
    font-weight: 600;
    -webkit-appearance: none;
    appearance: none;
  }
  .row button {
    flex: none;
    width: 5.25rem;
    height: 3.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .row .on {
    border-color: var(--colour);
    background: var(--colour);
    color: var(--page);
  }
  .row .up {
    display: grid;
    place-items: center;
    width: 2.75rem;
  }
  .up:disabled {
    opacity: 0.25;
  }
  .add {
    border: 1px dashed var(--line-strong);
    background: none;
  }
  .go {
    min-height: 3.75rem;
    font-size: 1.375rem;
  }
</style>
