<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x'
  import Printer from '@lucide/svelte/icons/printer'
  import { untrack } from 'svelte'
  import { longDay } from '../../../shared/time'
  import { numbered } from '../../../shared/wording'
  import { call } from '../../client.svelte'
  import NameDialog, { type Naming } from '../../parts/fields/NameDialog.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import type { ScorecardRow } from '../../parts/scorecard/rows'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import { printVisit } from '../../sheets/scores/print-visit'
  import { printedGames } from '../../sheets/scores/printed-games'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { holdUnsaved } from '../../ui/forms/unsaved'
  import { keyName } from '../../ui/input/keys'
  import Screen from '../../ui/Screen.svelte'
  import TypingHelp from './TypingHelp.svelte'
  import { isTypistKey, Typist } from './typist.svelte'

  let { visitId, lineId, onleave }: { visitId: number; lineId?: number; onleave: () => void } = $props()

  const typist = new Typist(untrack(() => visitId))
  const { queue } = typist
  queue.add(() => typist.open(untrack(() => lineId)))

  const { visit, row, rows } = $derived(typist)
  let naming = $state.raw<Naming | null>(null)
  let sheet = $state<HTMLElement>()

  /** Goes on once every key has landed and a total with no Enter is stored. A refusal of that stays on show. */
  const leave = (then: () => void): void =>
    queue.add(async () => (await typist.settle()) && (await typist.leaveRow()) && then())

  $effect(() => holdUnsaved({ isUnsaved: () => typist.total !== null, save: leave, leave }))

  const print = (): void =>
    printVisit(
      new Promise((resolve) => queue.add(async () => resolve((await typist.settle()) ? visitId : undefined))),
    )
  onPrintKey(print)

  const changeSheet = (change: () => Promise<boolean>): void => queue.add(() => typist.changeSheet(change))

  function rename({ bowlerNo, name }: ScorecardRow): void {
    const lineId = rows.find((each) => each.bowlerNo === bowlerNo && each.id > 0)?.id ?? 0
    const save = (name: string): void =>
      changeSheet(() => typist.apply(call('lanes.editBowler', { lineId, name })))
    naming = { title: `Rename ${name}`, name, save }
  }

  function addBowler(squadId: number): void {
    const save = (name: string): void =>
      changeSheet(() => typist.apply(call('lanes.addSheetBowler', { squadId, bowler: { name } })))
    naming = { title: 'Add a bowler', name: '', save }
  }

  function pick(lineId: number): void {
    const key = rows.find(({ id }) => id === lineId)?.key
    if (key) queue.add(() => typist.goTo(key))
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    const pressesButton = event.target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')
    if (pressesButton || event.repeat || key === '?' || document.querySelector('dialog[open]')) return
    if (key === 'Escape') leave(onleave)
    else if (key === 'F2' && row) rename(row)
    else if (key === 'F4') queue.add(() => typist.setMode(typist.mode === 'balls' ? 'totals' : 'balls'))
    else if (isTypistKey(key)) queue.add(() => typist.press(key))
    else return
    event.preventDefault()
  }

  $effect(() => {
    if (row) sheet?.querySelector('.highlighted')?.scrollIntoView({ block: 'nearest' })
  })
  $effect(() => sheet?.focus())
</script>

<svelte:window {onkeydown} onclickcapture={({ detail }) => detail > 0 && !naming && sheet?.focus()} />

<Screen
  title="Sheet {visitId}"
  subtitle={visit && [visit.party, longDay(visit.businessDay), visit.formatName].filter(Boolean).join(' · ')}
>
  {#snippet actions()}
    {#if visit}
      <Choice
        label="What to type"
        hideLabel
        bind:value={() => typist.mode, (mode) => queue.add(() => typist.setMode(mode))}
        options={[
          ['balls', 'Every ball'],
          ['totals', 'Totals only'],
        ]}
      />
      <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
    {/if}
    <Button variant="primary" key="Esc" onclick={() => leave(onleave)}>Done</Button>
  {/snippet}
  {#if visit}
    {#if visit.scoring === 'live'}
      <p class="warning-box">
        This visit was opened to be scored live, not on paper. Check the sheet’s number.
      </p>
    {/if}
    <div class="layout">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and takes the keys) -->
      <section class="card stack" aria-label="Rows" tabindex="0" bind:this={sheet}>
        {#each visit.squads as squad (squad.id)}
          {const games = $derived(printedGames(visit, squad.games))}
          {#each games as game (game.number)}
            {const heading = $derived(
              `Game ${game.number}${visit.squads.length > 1 ? ` · ${numbered('Lane', squad.lanes)}` : ''}`,
            )}
            <Scorecard
              label={heading}
              {heading}
              rows={game.lines}
              format={visit.format}
              highlights={row
                ? { [row.id]: typist.total === null ? 'Typing' : `Total: ${typist.total}_` }
                : {}}
              flags={visit.flags}
              cursor={typist.cursor}
              onpick={({ lineId }) => pick(lineId)}
              onname={rename}
            />
          {/each}
          <div class="row">
            <Button onclick={() => addBowler(squad.id)}>Add a bowler</Button>
            <Button onclick={() => changeSheet(() => typist.addGame(squad.id))}>Add a game</Button>
          </div>
        {/each}
      </section>
      <TypingHelp {typist} />
    </div>
  {:else if typist.halt}
    <Empty
      icon={FileX}
      title={typist.halt}
      text="Check the number, or start a new sheet for it. Esc goes back."
    />
  {/if}
</Screen>
{#if naming}<NameDialog {...naming} onclose={() => (naming = null)} />{/if}

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 17.875rem;
    gap: 0.625rem;
    min-height: 0;
  }
  section {
    --row: 3.25rem;
    overflow: auto;
    outline: 0;
  }
</style>
