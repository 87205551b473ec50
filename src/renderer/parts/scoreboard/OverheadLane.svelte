<script lang="ts">
  import { untrack } from 'svelte'
  import type { LaneView, PlaySummary } from '../../../main/features/lanes'
  import { shortNames } from '../../../shared/short-names'
  import { shrinkToFit } from '../../ui/fitting/shrink-to-fit'
  import { cheerFor, runEndingAt } from '../scorecard/cheer'
  import FrameCell from '../scorecard/FrameCell.svelte'
  import { bakerLabel, bowlerColour } from '../scorecard/rows'
  import { gameText } from './game-text'

  interface Props {
    lane: Pick<LaneView, 'sheet' | 'lastBall'> & {
      readonly tile: {
        readonly lane: number
        readonly outage: string | null
        readonly play: Pick<PlaySummary, 'party' | 'gameNumber'> | null
      }
    }
    /** Only the latest few frames are drawn, so that they can be drawn large. */
    frameCount: number
    centreName: string
    logo: string | null
    /** Both sides of a league match, with this game's totals as the league counts them. */
    teams?: readonly { readonly name: string; readonly total: number }[]
  }

  let { lane, frameCount, centreName, logo, teams = [] }: Props = $props()

  const nameLength = 14
  const pageMs = 5000
  const cheerMs = 2500

  const { tile, sheet, lastBall } = $derived(lane)
  const everyone = $derived(sheet?.squads.flatMap(({ lines }) => lines) ?? [])
  const own = $derived(
    sheet?.squads
      .find((squad) => squad.lane === tile.lane)
      ?.lines.filter(({ presence }) => presence !== 'left') ?? [],
  )
  const ups = $derived([sheet?.up, sheet?.upAcross].filter((up) => own.some(({ id }) => id === up?.lineId)))
  const names = $derived(
    shortNames(
      // A Baker team's row calls whoever is up.
      own.map(({ id, name }) => ups.find((up) => up?.lineId === id)?.name ?? name),
      nameLength,
    ),
  )
  const team = $derived(teams.find(({ name }) => name === tile.play?.party))
  const rivals = $derived(teams.find((each) => each !== team))

  // The rows follow whoever is up. With nobody up, as when the game is over, they all take turns.
  const rowsAtOnce = $derived(team ? 5 : 6)
  const pageCount = $derived(ups.length > 0 ? 1 : Math.ceil(own.length / rowsAtOnce))
  let page = $state(0)
  const lastRow = $derived(
    ups.length > 0 ? own.findIndex(({ id }) => id === ups[0]?.lineId) + 1 : (page + 1) * rowsAtOnce - 1,
  )
  const firstRow = $derived(runEndingAt(lastRow, rowsAtOnce, own.length))
  const lastBowled = $derived(
    Math.max(
      0,
      ...own.flatMap(({ frames }) =>
        frames.map(({ boxes }, index) => (boxes.some((box) => box?.mark) ? index : 0)),
      ),
    ),
  )
  const firstFrame = $derived(runEndingAt(ups[0]?.frame ?? lastBowled, frameCount, 10))
  const frames = $derived(Array.from({ length: frameCount }, (_, step) => firstFrame + step))

  let cheer = $state.raw<{ words: string; name: string; bowlerNo: number } | null>(null)
  // An undo brings an older ball back to the top, and that one has had its cheer.
  let newestEntryId = untrack(() => lastBall?.entryId ?? 0)

  $effect(() => {
    if (!lastBall || lastBall.entryId <= newestEntryId) return
    newestEntryId = lastBall.entryId
    const line = everyone.find(({ id }) => id === lastBall.lineId)
    const words = line && own.includes(line) && cheerFor(line, lastBall.frame)
    cheer = words
      ? { words, name: line.frames[lastBall.frame]?.bowler ?? line.name, bowlerNo: line.bowlerNo }
      : null
  })
  $effect(() => {
    // The last rows first, since theirs are the scores that have just come in.
    page = Math.max(0, pageCount - 1)
    const timer = pageCount > 1 && setInterval(() => (page = (page + 1) % pageCount), pageMs)
    return () => timer && clearInterval(timer)
  })
  $effect(() => {
    const timer = cheer && setTimeout(() => (cheer = null), cheerMs)
    return () => timer && clearTimeout(timer)
  })
</script>

<section aria-label="Lane {tile.lane}">
  <header>
    <h1>{tile.lane}</h1>
    <p class="grow clip">{tile.play?.party ?? ''}</p>
    {#if tile.play}<p class="muted">
        {gameText(sheet, tile.play.gameNumber)}
      </p>{/if}
    {#if logo && sheet && tile.outage === null}<img src={logo} alt="" />{/if}
  </header>
  {#if sheet && tile.outage === null}
    <table>
      <thead>
        <tr>
          <td class="names" style:width={frameCount > 2 ? '27%' : '40%'}></td>
          {#each frames as frame (frame)}<th scope="col">{frame + 1}</th>{/each}
          <td class="totals"></td>
        </tr>
      </thead>
      <tbody>
        {#each own.slice(firstRow, firstRow + rowsAtOnce) as line, row (line.id)}
          {const name = $derived(names[firstRow + row] ?? '')}
          {const isUp = $derived(ups.some((up) => up?.lineId === line.id))}
          <tr
            class={{ up: isUp, muted: line.presence === 'skipped' }}
            aria-current={isUp}
            style:--colour={bowlerColour(line.bowlerNo)}
          >
            <th scope="row">
              <p class="clip" {@attach shrinkToFit(name + frameCount)}>{name}</p>
              {#if line.penalty}<small>fouls −{line.penalty}</small>{/if}
            </th>
            {#each line.frames.slice(firstFrame, firstFrame + frameCount) as frame, step (step)}
              <FrameCell
                {frame}
                index={firstFrame + step}
                sheet={line.sheet}
                onPaper={false}
                cursor={null}
                bowlerLabel={bakerLabel(line, firstFrame + step)}
              />
            {/each}
            <td class="total">{line.total}</td>
          </tr>
        {/each}
      </tbody>
      {#if team}
        <tfoot>
          <tr>
            <th scope="row" colspan={frameCount + 1}>
              Team{#if own.some(({ handicap }) => handicap)}<span class="muted">
                  &nbsp;with handicap
                </span>{/if}
              {#if rivals}<small class="clip muted">
                  against <b>{rivals.total}</b> for {rivals.name}
                </small>{/if}
            </th>
            <td class="total">{team.total}</td>
          </tr>
        </tfoot>
      {/if}
    </table>
  {:else}
    <p class="idle">
      {#if logo}<img src={logo} alt="" />{/if}
      {tile.outage === null ? centreName : 'Out of service'}
    </p>
  {/if}
  {#key cheer}
    {#if cheer}
      <div class="cheer" role="status" style:--colour={bowlerColour(cheer.bowlerNo)}>
        <strong>{cheer.words}</strong>
        <p class="clip">{cheer.name}</p>
      </div>
    {/if}
  {/key}
</section>

<style>
  section {
    --row: 13.2vh;
    --mark-size: 0.72em;
    --rule: 2px solid var(--line);
    --mark-ink: var(--danger);
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 2vh;
    background: var(--page);
    font-size: min(5.4vh, 3.1vw);
  }
  header {
    display: flex;
    align-items: baseline;
    gap: 0.5em;
    padding: 1vh 0.45em 0;
    font-weight: 600;
    line-height: 10vh;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.7em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead th {
    color: var(--muted);
    font-size: 0.6em;
    line-height: 4vh;
  }
  .totals {
    width: 3.9em;
  }
  tbody tr {
    border-block: var(--rule);
  }
  tbody th {
    padding-left: 0.45em;
    box-shadow: inset 0.18em 0 var(--colour);
    font-size: 1.25em;
    text-align: left;
  }
  small {
    display: block;
    font-size: 0.45em;
    line-height: 1.1;
  }
  tfoot span {
    font-size: 0.45em;
  }
  tfoot th {
    height: var(--row);
    padding-left: 0.45em;
    font-size: 1.25em;
    line-height: 1.1;
    text-align: left;
  }
  /* A logo is drawn for white paper. */
  img {
    align-self: center;
    max-width: 22%;
    max-height: 7.5vh;
    padding: 0.6vh;
    border-radius: 1vh;
    background: #fff;
  }
  .idle img {
    display: block;
    max-width: 80%;
    max-height: 36vh;
    margin: 0 auto 3vh;
    padding: 2vh;
  }
  .up th {
    background: var(--colour);
    color: var(--rail);
  }
  .total {
    font-size: 1.85em;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  .idle {
    margin: auto;
    padding: 0 1em 10vh;
    color: var(--muted);
    font-size: 1.7em;
    font-weight: 700;
    text-align: center;
  }
  .cheer {
    position: absolute;
    inset: 30% 0 auto;
    z-index: 2;
    padding: 4vh 1em;
    background: var(--colour);
    color: var(--rail);
    font-size: 1.25em;
    font-weight: 600;
    text-align: center;
    animation: sweep 0.35s ease-out;
  }
  strong {
    display: block;
    font-size: 2.2em;
    line-height: 1.1;
    animation: pop 0.6s cubic-bezier(0.2, 1.8, 0.4, 1);
  }
  @keyframes sweep {
    from {
      translate: -100% 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0.3;
      rotate: -12deg;
    }
  }
</style>
