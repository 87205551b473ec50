<!-- @component The brackets and pots of a tournament or a league night. -->
<script lang="ts">
  import Network from '@lucide/svelte/icons/network'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Snippet } from 'svelte'
  import type { EventView } from '../../../main/features/tournaments'
  import { counted } from '../../../shared/wording'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Drawing from './Drawing.svelte'
  import EventTable from './EventTable.svelte'
  import SideDialog from './SideDialog.svelte'

  let { view, actions }: { view: EventView; actions?: Snippet } = $props()

  type Side = EventView['sides'][number]

  const drawnAtOnce = 24
  let editing = $state.raw<{ kind: Side['terms']['kind']; side?: Side } | null>(null)
  let drawnCount = $state(drawnAtOnce)

  function summary({ terms, entries, brackets }: Side): string {
    const bowlers = counted(entries.length, 'bowler')
    if (terms.kind === 'pot')
      return entries.length < 2 ? `${bowlers}. A pot needs two, or it is refunded.` : bowlers
    const left = entries.reduce((sum, { count }) => sum + count, 0) - 8 * brackets.length
    const unplaced = left > 0 ? ` · ${counted(left, 'entry', 'entries')} not placed, to be refunded` : ''
    return `${bowlers} · ${brackets.length > 0 ? counted(brackets.length, 'bracket') : 'too few for a bracket of eight'}${unplaced}`
  }
</script>

{#snippet adding()}
  {#if view.entrants.length > 0 && !view.tournament?.isCancelled}
    {#if view.gameCount >= 3}<Button icon={Plus} onclick={() => (editing = { kind: 'brackets' })}>
        Brackets
      </Button>{/if}
    <Button icon={Plus} onclick={() => (editing = { kind: 'pot' })}>High-game pot</Button>
  {/if}
{/snippet}

{#if view.sides.length === 0}
  <Empty
    icon={Network}
    title="No brackets or pots"
    text={view.entrants.length > 0
      ? 'They run on the same scores, and settle themselves as games finish. Brackets need three games.'
      : 'They need bowlers who have games of their own.'}
  >
    {@render adding()}
  </Empty>
{:else}
  <div class="row">{@render adding()}<span class="grow"></span>{@render actions?.()}</div>
{/if}

{#each view.sides as side (side.terms.sideEventId)}
  <section class="card stack" aria-label={side.title}>
    <header class="row">
      <h2>{side.title}</h2>
      <p class="muted grow">{summary(side)}</p>
      <Button onclick={() => (editing = { kind: side.terms.kind, side })}>Entries and terms</Button>
    </header>
    {#if side.brackets.length > 0}
      <div class="brackets">
        {#each side.brackets.slice(0, drawnCount) as rounds, index (index)}
          <div>
            <h3>Bracket {index + 1}</h3>
            <Drawing label="Bracket {index + 1}" {rounds} />
          </div>
        {/each}
      </div>
      {#if side.brackets.length > drawnCount}
        <Button onclick={() => (drawnCount += drawnAtOnce)}>Show more brackets</Button>
      {/if}
    {/if}
    <EventTable table={side.table} />
  </section>
{/each}

{#if editing}<SideDialog {view} {...editing} onclose={() => (editing = null)} />{/if}

<style>
  .brackets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(32rem, 1fr));
    gap: var(--space-4) var(--space-5);
    font-size: var(--text-sm);
  }
</style>
