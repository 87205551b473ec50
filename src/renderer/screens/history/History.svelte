<script lang="ts">
  import List from '@lucide/svelte/icons/list'
  import SearchIcon from '@lucide/svelte/icons/search'
  import { untrack } from 'svelte'
  import { centre } from '../../centre.svelte'
  import { navigation, type ScreenParams } from '../../navigation.svelte'
  import ExportButton from '../../parts/exchange/ExportButton.svelte'
  import { joined, totalsText } from '../../parts/history/history-text'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { printList, printOpened, type Opened } from '../../sheets/scores/print-history'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { keyName } from '../../ui/input/keys'
  import Screen from '../../ui/Screen.svelte'
  import EntryList from './EntryList.svelte'
  import FilterBar from './FilterBar.svelte'
  import OpenSheet from './OpenSheet.svelte'
  import { createSearch } from './search.svelte'

  let { params }: { params: ScreenParams<'history'> } = $props()

  const { visitId, regularId, name = '' } = untrack(() => params)
  const search = createSearch({
    text: visitId ? `#${visitId}` : '',
    regularId,
  })
  const { request } = search

  const opened = $derived.by((): Opened | undefined => {
    const entry = search.selected
    if (entry) return entry.visitId ? { visitId: entry.visitId } : { lineId: entry.lineId }
    // A visit that was asked for opens even if it is in no list, being deleted or without a ball.
    return visitId && request.filter.text === `#${visitId}` ? { visitId: Number(visitId) } : undefined
  })
  const isOneGame = $derived(request.sort === 'highest' || request.sort === 'lowest')
  const isFiltered = $derived(
    Boolean(request.jumpTo) || Object.values(request.filter).some((value) => value || value === 0),
  )
  const figures = $derived(search.totals && joined(totalsText(search.totals, centre.formats)))

  const print = (): void => printOpened(search.whenLoaded(() => opened))

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return
    const key = keyName(event)
    const isInList =
      event.target instanceof Element && event.target.matches('body, [type=search], [role=listbox]')
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[key]
    if (step && isInList) search.move(step)
    else if (key === 'Enter' && isInList && !event.repeat) print()
    else if (key === 'Escape' && isInList && !request.filter.text) navigation.go('lanes')
    else return
    event.preventDefault()
  }

  function clear(): void {
    request.filter = { text: '' }
    request.jumpTo = ''
  }

  onPrintKey(print)
</script>

<svelte:window {onkeydown} />

<Screen title="History" subtitle={figures ?? 'Counting…'}>
  {#snippet actions()}
    <Button
      icon={List}
      disabled={!search.selected}
      onclick={() => printList(request.filter, request.sort, `${name}`)}
    >
      Print the list
    </Button>
    <ExportButton filter={request.filter} disabled={!search.selected} />
  {/snippet}
  <FilterBar bind:filter={request.filter} regularName={`${name}`} onclear={isFiltered ? clear : undefined} />
  <div class="panes">
    <EntryList {search} bind:sort={request.sort} bind:jumpTo={request.jumpTo} />
    <section class="card" aria-label="Sheet">
      {#if opened}
        <OpenSheet {opened} foundLineId={isOneGame ? search.selected?.lineId : undefined} onprint={print} />
      {:else if search.refusal}
        <Empty icon={SearchIcon} title="That search cannot be made" text={search.refusal} />
      {:else if search.entries && isFiltered}
        <Empty
          icon={SearchIcon}
          title="No games found"
          text="Try fewer letters of the name, or a wider filter."
        >
          <Button onclick={clear}>Show all games</Button>
        </Empty>
      {:else if search.entries}
        <Empty icon={SearchIcon} title="No games yet" text="Every game is kept here from its first ball.">
          <Button variant="primary" onclick={() => navigation.go('lanes', { opens: true })}>
            Open a lane
          </Button>
          <Button onclick={() => navigation.go('import')}>Import past games</Button>
        </Empty>
      {/if}
    </section>
  </div>
</Screen>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 24rem minmax(0, 1fr);
    gap: 0.625rem;
    min-height: 0;
  }
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
  }
</style>
