<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x'
  import Printer from '@lucide/svelte/icons/printer'
  import { untrack } from 'svelte'
  import { longDay } from '../../../shared/time'
  import { call } from '../../client.svelte'
  import NameDialog, { type Naming } from '../../parts/fields/NameDialog.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import { printVisit } from '../../sheets/scores/print-visit'
  import { lanesLabel } from '../../sheets/scores/score-sheet'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { keyName } from '../../ui/input/keys'
  import Screen from '../../ui/Screen.svelte'
  import TypingHelp from './TypingHelp.svelte'
  import { isTypistKey, Typist } from './typist.svelte'

  let { visitId, onleave }: { visitId: number; onleave: () => void } = $props()

  const typist = new Typist(untrack(() => visitId))
  const { queue } = typist
  queue.add(() => typist.open())

  const { visit, row } = $derived(typist)
  let naming = $state.raw<Naming | null>(null)
  let sheet = $state<HTMLElement>()

  const leave = (): void => queue.add(() => typist.goTo(undefined).then(() => typist.halt ?? onleave()))

  const print = (): void => printVisit(new Promise((resolve) => queue.add(() => resolve(visitId))))
  onPrintKey(print)

  function rename({ id: lineId, name }: { id: number; name: string }): void {
    const save = (name: string): void =>
      queue.add(() => typist.apply(call('lanes.editBowler', { lineId, name })))
    naming = { title: `Rename ${name}`, name, save }
  }

  function addBowler(squadId: number): void {
    const save = (name: string): void =>
      queue.add(() => typist.apply(call('lanes.addSheetBowler', { squadId, bowler: { name } })))
    naming = { title: 'Add a bowler', name: '', save }
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    const pressesButton = event.target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')
    if (pressesButton || event.repeat || key === '?' || document.querySelector('dialog[open]')) return
    if (key === 'Escape') leave()
    else if (key === 'F2' && row) rename(row)
    else if (key === 'F4') queue.add(() => (typist.mode = typist.mode === 'balls' ? 'totals' : 'balls'))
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
        bind:value={typist.mode}
        options={[
          ['balls', 'Every ball'],
          ['totals', 'Totals only'],
        ]}
      />
      <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
    {/if}
    <Button variant="primary" key="Esc" onclick={leave}>Done</Button>
  {/snippet}
  {#if visit}
    <div class="layout">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and takes the keys) -->
      <section class="card stack" aria-label="Rows" tabindex="0" bind:this={sheet}>
        {#each visit.squads as squad (squad.id)}
          {#each squad.games as game (game.id)}
            {const heading = $derived(
              `Game ${game.number}${visit.squads.length > 1 ? ` · ${lanesLabel(squad.lanes)}` : ''}`,
            )}
            <Scorecard
              label={heading}
              {heading}
              rows={game.lines}
              format={visit.format}
              highlights={row
                ? { [row.id]: typist.total === null ? 'Typing' : `Total: ${typist.total}_` }
                : {}}
              cursor={typist.cursor}
              onpick={({ lineId }) => queue.add(() => typist.goTo(lineId))}
              onname={rename}
            />
          {/each}
          <div class="row">
            <Button onclick={() => addBowler(squad.id)}>Add a bowler</Button>
            <Button
              onclick={() => queue.add(() => typist.apply(call('lanes.addSheetGame', { squadId: squad.id })))}
            >
              Add a game
            </Button>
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
