<script lang="ts">
  import { longDay, timeOf, timeRange } from '../../../shared/time'
  import { numbered } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import QrCode from '../../parts/consoles/QrCode.svelte'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import SeriesTable from '../../parts/scorecard/SeriesTable.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import { cutScoreBlock, legendOf, scoreBlocks, type ScoreBlock, type ScoreSheet } from './score-sheet'

  let { data, paper }: { data: ScoreSheet; paper: Paper } = $props()

  const { visit, blank } = $derived(data)
  const when = $derived(
    visit.fromMs && (visit.toMs ? timeRange(centre, visit.fromMs, visit.toMs) : timeOf(centre, visit.fromMs)),
  )

  const title = (first: ScoreBlock | undefined): string =>
    [blank && `Sheet ${visit.id}`, numbered('Lane', first?.lanes ?? []), visit.party]
      .filter(Boolean)
      .join(' · ') || 'Score sheet'
</script>

<Pages
  {paper}
  {title}
  subtitle={[longDay(visit.businessDay), when, visit.formatName].filter(Boolean).join(' · ')}
  legend={legendOf(data)}
  reference="Sheet {visit.id}"
  blocks={scoreBlocks(data)}
  cut={cutScoreBlock}
  startsPage={(block) => block.startsPage}
>
  {#snippet block(block)}
    {#if block.kind !== 'code'}<h3>{block.heading}</h3>{/if}
    {#if block.kind === 'code'}
      <div class="row code">
        <span><QrCode text={block.link} label="QR code" /></span>
        <div>
          <h3>{block.heading}</h3>
          <p>Join our Wi-Fi and point your camera at this code. There is nothing to install.</p>
        </div>
      </div>
    {:else if block.kind === 'game'}
      <div class={['game', { blank }]}>
        <Scorecard label={block.heading} rows={block.rows} format={visit.format} onPaper />
      </div>
    {:else}
      <SeriesTable
        label={block.heading}
        series={block.part}
        whole={block.whole}
        ranked={block.heading === 'Leaderboard'}
      />
    {/if}
  {/snippet}
</Pages>

<style>
  .code {
    margin-block: -12px;
  }
  .code span {
    width: 26mm;
  }
  .game {
    --row: 50px;
    --head: 16px;
    font-size: 12.5px;
  }
  .blank {
    --row: 56px;
  }
</style>
