<script lang="ts">
  import { formatMoney } from '../../../shared/money'
  import { longDay } from '../../../shared/time'
  import DuesTable, { duesLegend } from '../../parts/leagues/money/DuesTable.svelte'
  import Statement from '../../parts/leagues/money/Statement.svelte'
  import WinnersTable from '../../parts/leagues/money/WinnersTable.svelte'
  import { cutAt } from '../../ui/fitting/paginate'
  import type { Paper } from '../paper'
  import LeaguePages from './LeaguePages.svelte'
  import { duesPages, type MoneySheet } from './money-sheet'

  let { data, paper }: { data: MoneySheet; paper: Paper } = $props()

  const { name, today, weeks, groups, prizes, statement, paidOutOn } = $derived(data.view)
  const money = (cents: number): string => formatMoney(cents, data.currency)
</script>

{#if data.part === 'dues'}
  <LeaguePages
    {paper}
    league={name}
    title="Dues"
    subtitle={longDay(today)}
    legend={duesLegend}
    shape="landscape"
    blocks={duesPages(groups)}
  >
    {#snippet table(page)}<DuesTable {weeks} groups={page} {money} />{/snippet}
  </LeaguePages>
{:else}
  <LeaguePages
    {paper}
    league={name}
    title={paidOutOn ? 'Prize list' : 'Prize list, not yet paid'}
    subtitle={longDay(paidOutOn ?? today)}
    legend="Prize fund {money(prizes.fundCents)}{prizes.leftCents > 0
      ? `, of which no prize takes ${money(prizes.leftCents)}`
      : ''}"
    blocks={prizes.winners.length > 0 ? [prizes.winners, null] : [null]}
    cut={(winners, share) => (winners ? cutAt(winners, share) : [null])}
  >
    {#snippet table(winners)}
      {#if winners}
        <div class="winners">
          <WinnersTable
            {winners}
            all={winners.at(-1) === prizes.winners.at(-1) ? prizes.winners : undefined}
            {money}
            isSigned
          />
        </div>
      {:else}
        <div class="statement">
          <h3>Treasurer’s statement</h3>
          <Statement {statement} {money} />
          <p>Treasurer</p>
        </div>
      {/if}
    {/snippet}
  </LeaguePages>
{/if}

<style>
  .winners {
    --row: 36px;
  }
  .statement {
    width: 60%;
  }
  p {
    margin-top: 40px;
    padding-top: 2px;
    border-top: 1px solid;
    font-size: 10px;
  }
</style>
