<!--
  @component The frame grid. Its parent sizes it with `--row` (a row's height), `--name-width` and font-size.
-->
<script lang="ts">
  import type { Place } from '../../../main/features/lanes'
  import FrameCell from './FrameCell.svelte'
  import { bakerLabel, bowlerColour, notesOn, type ScorecardRow } from './rows'

  interface Props {
    label: string
    rows: readonly ScorecardRow[]
    /** Words in the corner above the names. */
    heading?: string
    /** The visit's format, so that a bowler who plays another is marked. */
    format?: string
    onPaper?: boolean
    /** The frames to draw, from 0 and up to but not including `to`, where all ten have no room. */
    from?: number
    to?: number
    /** Rows to highlight, by id, each with the words that say why. */
    highlights?: Readonly<Record<number, string>>
    /** Rows that need another look, by id. */
    flags?: Readonly<Record<number, string>>
    cursor?: Place | null
    onpick?: (place: Place) => void
    onname?: (row: ScorecardRow) => void
  }

  let {
    label,
    rows,
    heading,
    format,
    onPaper = false,
    from = 0,
    to = 10,
    highlights = {},
    flags = {},
    cursor,
    onpick,
    onname,
  }: Props = $props()

  const hasScore = (row: ScorecardRow): boolean =>
    row.state === 'complete' || row.frames.some(({ total }) => total !== null)

  function underTotal(row: ScorecardRow): string {
    if (!hasScore(row)) return ''
    const missed = row.frames.filter(({ state }) => state === 'missed').length
    if (missed > 0 && row.best === null) return `from fr ${missed + 1}`
    if (row.state === 'unfinished' && (onPaper || row.best === null)) return 'unfinished'
    if (row.best !== null && !onPaper) return `max ${row.best}`
    return row.handicap ? `${row.total + row.handicap} hcp` : ''
  }
</script>

{#snippet nameOf(row: ScorecardRow)}
  {const notes = $derived(
    [highlights[row.id], row.id in flags && '⚑ check', ...notesOn(row, format)].filter(Boolean).join(' · '),
  )}
  <span class={['name', { long: row.name.length > 16, longest: /\S{15}|.{35}/.test(row.name) }]}>
    {row.name}{row.corrected ? ' †' : ''}
  </span>
  <small class="notes">{notes}</small>
{/snippet}

<table
  aria-label={label}
  class={{ paper: onPaper, roomy: onPaper && rows.some(({ name }) => name.length > 24) }}
>
  <thead>
    <tr>
      <th scope="col" class="names clip">{heading}<span class="visually-hidden">Bowler</span></th>
      {#each rows[0]?.frames.slice(from, to) ?? [] as frame, step (from + step)}
        {const index = $derived(from + step)}
        <th
          scope="col"
          class={{ wide: index === 9 && frame.boxes.length > (rows[0]?.frames[0]?.boxes.length ?? 0) }}
        >
          {index + 1}
        </th>
      {/each}
      <th scope="col" class="totals">Total</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.id)}
      {const ownCursor = $derived(cursor?.lineId === row.id ? cursor : null)}
      <tr
        class={{
          highlighted: row.id in highlights,
          flagged: row.id in flags,
          away: row.presence && row.presence !== 'here',
        }}
        style:--colour={row.bowlerNo === undefined ? 'transparent' : bowlerColour(row.bowlerNo)}
      >
        <th scope="row">
          {#if onname}
            <button type="button" class="who island" title={row.name} onclick={() => onname(row)}>
              {@render nameOf(row)}
            </button>
          {:else}
            <div class="who">{@render nameOf(row)}</div>
          {/if}
        </th>
        {#each row.frames.slice(from, to) as frame, step (from + step)}
          {const index = $derived(from + step)}
          <FrameCell
            {frame}
            {index}
            {onPaper}
            sheet={row.sheet}
            bowlerLabel={bakerLabel(row, index)}
            cursor={ownCursor?.frame === index ? ownCursor.position : null}
            onpick={onpick && ((position) => onpick({ lineId: row.id, frame: index, position }))}
          />
        {/each}
        <td class="total">
          <div class={{ island: !onPaper }}>
            <strong>{hasScore(row) ? row.total : ''}</strong>
            <small>{underTotal(row)}</small>
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --rule: 1px solid var(--line);
    --mark-ink: var(--danger);
    position: relative;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead th {
    height: var(--head, 1.375rem);
    padding: 0;
    color: var(--muted);
    font-size: max(0.68em, var(--least-text, 0.625rem));
    font-weight: 600;
  }
  thead .names {
    width: var(--name-width, 15%);
    color: var(--ink);
    font-size: 0.85em;
    font-weight: 700;
    text-align: left;
  }
  .wide {
    width: var(--tenth-width, 9.6%);
  }
  .totals {
    width: var(--total-width, 8.4%);
  }
  tbody th {
    padding: 0;
    border-block: var(--rule);
  }
  /* Left to inherit this, every cell would be styled again when the turn comes to its row. */
  tbody th,
  .total {
    vertical-align: middle;
  }
  .who {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    height: calc(var(--row) - 1px);
    padding: 0 0.3em 0 0.5em;
    overflow: hidden;
    border-left: 0.25em solid var(--colour);
    line-height: 1.12;
    outline-offset: -2px;
    text-align: left;
  }
  .name {
    display: -webkit-box;
    flex: none;
    max-width: 100%;
    overflow: hidden;
    font-size: 0.95em;
    font-weight: 600;
    overflow-wrap: anywhere;
    word-break: var(--name-break, normal);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--name-lines, 2);
    line-clamp: var(--name-lines, 2);
  }
  .long {
    font-size: max(0.8em, 1.1 * var(--least-text, 0.625rem));
  }
  small {
    display: block;
    color: var(--muted);
    font-size: max(0.68em, var(--least-text, 0.625rem));
    font-weight: 400;
  }
  .notes {
    flex: none;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .total {
    padding: 0;
    border-block: var(--rule);
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }
  .total div {
    display: grid;
    place-content: center;
    height: calc(var(--row) - 1px);
  }
  strong {
    font-size: 1.42em;
  }
  .highlighted {
    background: var(--accent-soft);
  }
  .flagged {
    background: var(--danger-soft);
  }
  .away:not(.paper *) {
    background: var(--sunken);
    color: var(--muted);
  }

  .paper {
    --rule: 1px solid #000;
    --mark-ink: #000;
    --name-lines: 5;
  }
  .roomy {
    --name-width: 19%;
  }
  .paper tbody th {
    border-left: var(--rule);
  }
  .paper .who {
    height: auto;
    border-left: 0;
  }
  .paper .longest {
    font-size: 0.72em;
  }
  .paper .notes {
    white-space: normal;
  }
  .paper .total {
    border: 2px solid #000;
  }
</style>
