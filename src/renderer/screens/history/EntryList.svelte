<script lang="ts">
  import type { Entry, Sort } from '../../../main/features/history'
  import { longDay, shortDay } from '../../../shared/time'
  import { counted, numbered } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { formatName, joined, noteLabels, sortLabels, timeOfDay } from '../../parts/history/history-text'
  import Button from '../../ui/Button.svelte'
  import type { Search } from './search.svelte'

  interface Props {
    search: Search
    sort: Sort
    jumpTo: string
  }

  let { search, sort = $bindable(), jumpTo = $bindable() }: Props = $props()
  const id = $props.id()

  const isByDate = $derived(sort === 'newest' || sort === 'oldest')
  const entries = $derived(search.entries ?? [])

  const details = (entry: Entry): string =>
    joined([
      isByDate ? timeOfDay(entry.minuteOfDay) : shortDay(entry.businessDay),
      numbered('Lane', entry.lanes),
      entry.format !== centre.format && formatName(centre.formats, entry.format),
      isByDate && entry.visitId && entry.games > 0 && counted(entry.games, 'game'),
      entry.visitId && `#${entry.visitId}`,
    ])

  function loadWhenSeen(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && search.more())
    observer.observe(end)
    return () => observer.disconnect()
  }

  const selectedId = $derived(search.selected && `${id}-${search.selected.key}`)
  $effect(() => document.getElementById(selectedId ?? id)?.scrollIntoView({ block: 'nearest' }))
</script>

<div class="card">
  <header class="row">
    <select class="grow" aria-label="Order" bind:value={sort}>
      {#each Object.entries(sortLabels) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
    {#if isByDate}
      <label class="row">
        <span class="muted">Go to</span><input type="date" max="9999-12-31" bind:value={jumpTo} />
      </label>
    {/if}
  </header>
  <div class="list">
    {#if entries.length > 0}
      <div role="listbox" tabindex="0" aria-label="Games found" aria-activedescendant={selectedId}>
        {#each entries as entry, index (entry.key)}
          {#if isByDate && entry.businessDay !== entries[index - 1]?.businessDay}
            <div class="day" aria-hidden="true">{longDay(entry.businessDay)}</div>
          {/if}
          <!-- The screen gives the list its keys, so that they also work from the search box. -->
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <div
            role="option"
            id="{id}-{entry.key}"
            class="row"
            aria-selected={entry === search.selected}
            onclick={() => search.select(entry)}
          >
            <div class="grow">
              <p class="clip">
                {#if entry.party && isByDate}
                  <b>{entry.party}</b> <span class="muted">· {entry.names.join(', ')}</span>
                {:else}
                  <b>{entry.names.join(', ')}</b>
                  {#if entry.party}<span class="muted">· {entry.party}</span>{/if}
                {/if}
              </p>
              <p class="muted clip small">
                {#if isByDate}<span class="visually-hidden">{shortDay(entry.businessDay)}</span>{/if}
                {#if entry.note}<b class={entry.note}>{noteLabels[entry.note]}</b>{/if}
                {entry.note && details(entry) ? '·' : ''}
                {details(entry)}
              </p>
            </div>
            {#if entry.high !== null}
              <p class="high">
                <strong>{entry.high}</strong>
                {#if isByDate && entry.visitId}<span class="muted small">high</span>{/if}
              </p>
            {/if}
          </div>
        {/each}
      </div>
    {/if}
    {#if search.hasMore}
      {#key entries}
        <div class="more" {@attach loadWhenSeen}>
          <Button variant="quiet" onclick={search.more}>More</Button>
        </div>
      {/key}
    {/if}
  </div>
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  header {
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  .list {
    position: relative;
    overflow: auto;
  }
  [role='listbox'] {
    outline: 0;
  }
  [role='listbox']:focus-visible [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .day {
    position: sticky;
    top: 0;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  [role='option'] {
    padding: 0.4375rem var(--space-3);
    border-bottom: 1px solid var(--line);
    cursor: pointer;
    scroll-margin-top: 1.75rem;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0.25rem 0 var(--accent);
  }
  b {
    font-weight: 600;
  }
  .small {
    font-size: var(--text-xs);
  }
  .playing {
    color: var(--success);
  }
  .blank {
    color: var(--warning);
  }
  .high {
    display: grid;
    line-height: 1.1;
    text-align: right;
  }
  strong {
    font-size: var(--text-lg);
    font-variant-numeric: tabular-nums;
  }
  .more {
    padding: var(--space-2);
    text-align: center;
  }
</style>
