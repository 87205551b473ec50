<!-- @component One team's half of a printed recap, with its points and its captain's line. -->
<script lang="ts">
  import type { Rules, SideResult } from '../../../main/features/leagues'
  import { boxLegend, forfeitText, points } from '../../parts/leagues/league-text'
  import RecapTable from '../../parts/leagues/tables/RecapTable.svelte'

  let {
    side,
    lane,
    versus,
    blank,
    rules,
  }: { side: SideResult; lane: number; versus: string; blank: boolean; rules: Rules } = $props()

  const isDecided = $derived(!blank && side.isDecided)
  const isUnopposed = $derived(side.columns.at(-1)?.target != null)
  const tallies = $derived<[string, number][]>([
    ['Won', side.won],
    ...(isUnopposed ? [] : [['Lost', side.lost] as [string, number]]),
    ...(isUnopposed || side.unearned > 0 ? [['Unearned', side.unearned] as [string, number]] : []),
  ])
  /** Both teams share a page, so a long line-up has shallower rows. */
  const rowPx = $derived(
    Math.min(36, Math.floor(186 / (side.rows.length + Number(blank) + Number(rules.bakerGames.length > 0)))),
  )
</script>

<div class="top">
  <h3>{side.team.name}{forfeitText(side) && ` (${forfeitText(side)})`}</h3>
  <p>Team {side.team.number} · lane {lane} · against {versus}</p>
</div>
<div class="table" style:--row="{Math.max(20, rowPx)}px"><RecapTable {side} {rules} {blank} /></div>
<div class="foot">
  <p class="signature"><span>Captain, {side.team.name}</span><span class="legend">{boxLegend}</span></p>
  {#each tallies as [label, value] (label)}
    <p class="tally">{label}<b>{isDecided ? points(value) : ''}</b></p>
  {/each}
</div>

<style>
  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    overflow-wrap: anywhere;
  }
  .top.top h3 {
    font-size: 17px;
  }
  .top p {
    text-align: right;
  }
  .table {
    --total-row: 24px;
    font-size: 13px;
  }
  .foot {
    display: flex;
    align-items: flex-end;
    gap: 8px;
    margin: 8px 0 6px;
    font-size: 10px;
  }
  .signature {
    display: flex;
    flex: 1;
    justify-content: space-between;
    gap: 16px;
    margin-right: 24px;
    padding-top: 2px;
    border-top: 1px solid;
  }
  .legend {
    flex: none;
  }
  .tally {
    width: 72px;
    height: 50px;
    padding-top: 2px;
    border: 2px solid;
    font-weight: 600;
    text-align: center;
  }
  .tally b {
    display: block;
    font-size: 21px;
  }
</style>
