<script lang="ts">
  import type { Certificate } from '../../../main/features/regulars'
  import { longDay } from '../../../shared/time'
  import { joined } from '../../parts/history/history-text'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: Certificate; paper: Paper } = $props()

  const { line, occasion, previousBest } = $derived(data)
  const titles = { perfect: 'A perfect game', 'personal-best': 'A personal best', game: 'Well bowled' }
  const hasBalls = $derived(line.frames.some(({ total }) => total !== null))
</script>

<Pages
  {paper}
  title="Certificate"
  shape="landscape"
  reference={data.visitId ? `Sheet ${data.visitId}` : ''}
  legend={line.corrected ? '† corrected after the game' : ''}
  blocks={[0]}
>
  {#snippet block()}
    <div class="frame">
      <p class="occasion">{titles[occasion]}</p>
      <div>
        <p class={['name', { long: line.name.length > 30 }]}>{line.name}</p>
        <p>bowled</p>
        <p class="total">{line.total}</p>
        <p>{joined([longDay(data.day), data.lane && `Lane ${data.lane}`, line.formatName])}</p>
        {#if occasion === 'personal-best' && previousBest !== null}<p>
            Their best before was {previousBest}.
          </p>{/if}
      </div>
      {#if hasBalls}<div class="game"><Scorecard label="The game" rows={[line]} onPaper /></div>{/if}
      <p class="signature">For {paper.centreName}</p>
    </div>
  {/snippet}
</Pages>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    height: 570px;
    padding: 30px 48px 22px;
    border: 6px double;
    font-size: 16px;
    text-align: center;
  }
  .occasion {
    font-size: 24px;
    font-weight: 600;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .name {
    font-size: 46px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 26px;
  }
  .total {
    font-size: 112px;
    font-weight: 700;
    line-height: 1.1;
  }
  .game {
    --row: 52px;
    --head: 16px;
    font-size: 13px;
  }
  .signature {
    min-width: 280px;
    margin-top: 36px;
    padding-top: 4px;
    border-top: 1px solid;
    font-size: 12px;
  }
</style>
