<!-- @component The live sheet: all ten frames where they fit, and otherwise those around the one being bowled. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { untrack } from 'svelte'
  import type { PlayView } from '../../../../main/features/consoles'
  import type { LineView } from '../../../../main/features/lanes'
  import { shortNames } from '../../../../shared/short-names'
  import { cheerFor, runEndingAt } from '../../../parts/scorecard/cheer'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import Scorecard from '../../../parts/scorecard/Scorecard.svelte'
  import { rowsAbove, wholeRowPx } from '../../../ui/fitting/whole-rows'
  import type { Scoring } from './scoring.svelte'

  let { scoring, play }: { scoring: Scoring; play: PlayView } = $props()

  const cheerMs = 1800
  const { sheet, teams } = $derived(play)

  let width = $state(0)
  const isSideBySide = $derived(sheet.squads.length > 1 && width >= 900)
  const cardWidth = $derived(isSideBySide ? width / 2 : width)
  const count = $derived(cardWidth >= 410 ? 10 : 4)

  const ups = $derived([sheet.up, sheet.upAcross].flatMap((up) => up ?? []))
  const cursor = $derived(scoring.cursor ?? scoring.turns.find(({ target }) => target)?.target ?? null)
  const followed = $derived(cursor?.frame ?? ups[0]?.frame ?? 9)
  let from = $derived(runEndingAt(followed, count, 10))
  const turn = (by: number): void => void (from = Math.max(0, Math.min(10 - count, from + by * (count - 1))))

  function named(lines: readonly LineView[]): LineView[] {
    const names = shortNames(
      lines.map(({ name }) => name),
      cardWidth < 700 ? 8 : 16,
    )
    return lines.map((line, index) => ({ ...line, name: names[index] ?? line.name }))
  }

  let scroller: HTMLElement
  let height = $state(0)
  const rowCount = $derived(sheet.squads.flatMap(({ lines }) => lines).length)
  const headPx = (): number => scroller.querySelector('thead')?.offsetHeight ?? 0

  // A sheet that scrolls shows whole rows.
  $effect(() => {
    scroller.style.removeProperty('--row')
    const row = width > 0 && height > 0 && rowCount > 0 && scroller.querySelector('tbody tr')
    if (!row || scroller.scrollHeight <= height) return
    const rowPx = wholeRowPx(height - headPx(), row.getBoundingClientRect().height)
    scroller.style.setProperty('--row', `${rowPx}px`)
  })
  $effect(() => {
    const row = cursor && height > 0 && scroller.querySelector('[aria-current=true]')?.closest('tr')
    if (!row) return
    const own = row.getBoundingClientRect()
    const wantedPx = headPx() + rowsAbove(height - headPx(), own.height) * own.height
    scroller.scrollTop += own.top - scroller.getBoundingClientRect().top - wantedPx
  })

  let cheer = $state.raw<{ words: string; bowlerNo: number } | null>(null)
  // Taking a ball back brings an older one to the top, and that one has had its cheer.
  let newestEntryId = untrack(() => scoring.lastBall?.entryId ?? 0)
  let timer: ReturnType<typeof setTimeout> | undefined
  $effect(() => {
    const ball = scoring.lastBall
    const line = ball && ball.entryId > newestEntryId && scoring.lineOf(ball.lineId)
    if (!line) return
    newestEntryId = ball.entryId
    const words = cheerFor(line, ball.frame)
    cheer = words ? { words, bowlerNo: line.bowlerNo } : null
    clearTimeout(timer)
    timer = setTimeout(() => (cheer = null), cheerMs)
  })
</script>

<div
  class={['sheet', { few: count < 10, tight: count === 10 && cardWidth < 620, paired: isSideBySide }]}
  bind:clientWidth={width}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="scroller"
    role="region"
    aria-label="Scores"
    tabindex="0"
    bind:this={scroller}
    bind:clientHeight={height}
  >
    {#each sheet.squads as { id, team, lines } (id)}
      {const standing = $derived(teams.find(({ name }) => name === team))}
      {const isOwn = $derived(!scoring.isLocked && play.sides.some(({ squadId }) => squadId === id))}
      <div class={['side', { team }]}>
        {#if team}
          <h2 class="row">
            <span class="clip grow">{team}</span>
            {#if standing}<small>{standing.points} {standing.points === 1 ? 'point' : 'points'}</small>
              {standing.total}{/if}
          </h2>
        {/if}
        <Scorecard
          label={team ?? 'Score sheet'}
          rows={named(lines)}
          format={sheet.format}
          {from}
          to={from + count}
          {cursor}
          highlights={Object.fromEntries(ups.map(({ lineId }) => [lineId, '']))}
          onpick={isOwn ? (at) => scoring.pick(at) : undefined}
        />
      </div>
    {/each}
  </div>
  {#if count < 10}
    <div class="pager" data-repeats>
      <button aria-label="Earlier frames" disabled={from === 0} onclick={() => turn(-1)}>
        <ChevronLeft />
      </button>
      {#if teams.length > 0}
        <b class="clip">{teams.map(({ name, total }) => `${total} ${name}`).join(' · ')}</b>
      {:else}
        <span class="muted">Frames {from + 1}–{from + count}</span>
      {/if}
      <button aria-label="Later frames" disabled={from + count === 10} onclick={() => turn(1)}>
        <ChevronRight />
      </button>
    </div>
  {/if}
  {#key cheer}
    {#if cheer}<p class="cheer" aria-hidden="true" style:background={bowlerColour(cheer.bowlerNo)}>
        {cheer.words}
      </p>{/if}
  {/key}
</div>

<style>
  .sheet {
    --line: #46526a;
    --row: 3.25rem;
    --name-width: 16%;
    --total-width: 9.5%;
    --mark-size: 0.9em;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  .tight {
    --row: 2.5rem;
    font-size: 0.72rem;
  }
  /* Room for the handicap under a name. */
  .tight.paired {
    --name-width: 18.5%;
  }
  .few {
    --row: 2.75rem;
    --head: 1rem;
    --name-width: 24%;
    --total-width: 16%;
    --tenth-width: 18%;
    --mark-size: 0.95em;
  }
  .scroller {
    flex: 1;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .paired .scroller {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
  .side {
    min-width: 0;
    padding-top: 0.25rem;
  }
  /* A box is smaller than a fingertip, so it also takes the taps on the total beneath it. */
  .side :global(button.box::after) {
    content: '';
    position: absolute;
    inset: 0 0 -125%;
  }
  .side :global(thead th) {
    position: sticky;
    top: -1px;
    z-index: 2;
    background: var(--surface);
  }
  .tight :global(.total small) {
    display: none;
  }
  h2 {
    padding: 0.25rem 0.625rem 0;
  }
  /* A team's name and its frame numbers stand in for one row, so that the rows below stay whole. */
  .few .team {
    --name-width: 27%;
    --total-width: 15.5%;
    padding-top: 0;
  }
  .few h2 {
    height: calc(var(--row) - var(--head));
    padding-top: 0;
  }
  .few .side:first-child h2 {
    height: var(--row);
  }
  h2 small {
    color: var(--league);
    font-size: 0.8em;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-top: 1px solid var(--line);
    font-size: 0.8125rem;
  }
  .pager button {
    display: grid;
    place-items: center;
    flex: 1 0 3rem;
    height: 1.875rem;
  }
  .pager button:disabled {
    opacity: 0.25;
  }
  .cheer {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 3;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    box-shadow: 0 0.2em 1em rgb(0 0 0 / 60%);
    color: var(--page);
    font-size: 2.25rem;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
    transform: translate(-50%, -50%) rotate(-5deg);
    animation: pop 0.45s cubic-bezier(0.2, 1.8, 0.4, 1);
  }
  @keyframes pop {
    from {
      transform: translate(-50%, -50%) scale(0.2) rotate(-25deg);
    }
  }
</style>
