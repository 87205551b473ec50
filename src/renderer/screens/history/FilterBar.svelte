<script lang="ts">
  import Search from '@lucide/svelte/icons/search'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import X from '@lucide/svelte/icons/x'
  import type { HistoryFilter } from '../../../main/features/history'
  import { clockText, minuteFrom } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import Button from '../../ui/Button.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'

  interface Props {
    filter: HistoryFilter
    regularName: string
    /** Given while there is anything to clear. */
    onclear?: () => void
  }

  let { filter = $bindable(), regularName, onclear }: Props = $props()
  let showsMore = $state(false)

  const partySizes = [
    { label: 'Any' },
    { label: '1 bowler', min: 1, max: 1 },
    { label: '2 bowlers', min: 2, max: 2 },
    { label: '3 or 4', min: 3, max: 4 },
    { label: '5 or 6', min: 5, max: 6 },
    { label: '7 or more', min: 7 },
    { label: '13 or more', min: 13 },
  ]

  const inUse = $derived(
    [
      filter.fromMinute ?? filter.toMinute,
      filter.lane,
      filter.minParty,
      filter.format,
      filter.minScore ?? filter.maxScore,
      filter.deleted || undefined,
    ].filter((value) => value !== undefined).length,
  )

  function choosePartySize(index: number): void {
    filter.minParty = partySizes[index]?.min
    filter.maxParty = partySizes[index]?.max
  }

  const toClock = (minute: number | undefined): string => (minute === undefined ? '' : clockText(minute))
  const toMinute = (clock: string): number | undefined => (clock ? minuteFrom(clock) : undefined)
</script>

{#snippet day(label: string, key: 'from' | 'to')}
  <label class="row muted">
    {label}
    <input
      type="date"
      max="9999-12-31"
      bind:value={() => filter[key], (value) => (filter[key] = value || undefined)}
    />
  </label>
{/snippet}

{#snippet time(label: string, key: 'fromMinute' | 'toMinute')}
  <Field {label}>
    <input type="time" bind:value={() => toClock(filter[key]), (clock) => (filter[key] = toMinute(clock))} />
  </Field>
{/snippet}

{#snippet count(label: string, key: 'lane' | 'minScore' | 'maxScore')}
  <Field {label}>
    <input
      type="number"
      min={key === 'lane' ? 1 : 0}
      placeholder="Any"
      bind:value={() => filter[key], (value) => (filter[key] = value ?? undefined)}
    />
  </Field>
{/snippet}

<div role="search" class="bar">
  <div class="row">
    <div class="box grow">
      <Search size="1rem" />
      <input
        type="search"
        aria-label="Find a game"
        placeholder="Any part of a name or party, or a sheet number"
        maxlength="60"
        bind:value={filter.text}
        {@attach (input) => {
          input.focus()
          input.select()
        }}
      />
    </div>
    {#if filter.regularId}
      <Button icon={X} onclick={() => (filter.regularId = undefined)}>Only {regularName}</Button>
    {/if}
    {@render day('From', 'from')}
    {@render day('To', 'to')}
    <Button icon={SlidersHorizontal} aria-expanded={showsMore} onclick={() => (showsMore = !showsMore)}>
      Filters{inUse > 0 ? ` (${inUse})` : ''}
    </Button>
    <Button disabled={!onclear} onclick={onclear}>Clear</Button>
  </div>
  {#if showsMore}
    <div class="card columns">
      {@render time('Begun from', 'fromMinute')}
      {@render time('Begun by', 'toMinute')}
      {@render count('Lane', 'lane')}
      <Field label="Party size">
        <select
          bind:value={() => partySizes.findIndex(({ min }) => min === filter.minParty), choosePartySize}
        >
          {#each partySizes as { label }, index (label)}<option value={index}>{label}</option>{/each}
        </select>
      </Field>
      <Field label="Format">
        <select bind:value={() => filter.format ?? '', (format) => (filter.format = format || undefined)}>
          <option value="">Any</option>
          {#each centre.formats as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
      {@render count('Score from', 'minScore')}
      {@render count('Score up to', 'maxScore')}
      <Check
        label="Deleted games"
        bind:checked={() => filter.deleted ?? false, (is) => (filter.deleted = is)}
      />
    </div>
  {/if}
</div>

<style>
  .bar {
    display: grid;
    gap: 0.625rem;
  }
  .box {
    position: relative;
    display: grid;
    align-items: center;
  }
  .box :global(svg) {
    position: absolute;
    left: 0.75rem;
    color: var(--muted);
  }
  [type='search'] {
    padding-left: 2.25rem;
  }
  [type='date'] {
    color: var(--ink);
  }
  label {
    margin-left: var(--space-1);
    font-size: var(--text-sm);
  }
  .columns {
    align-items: end;
  }
</style>
