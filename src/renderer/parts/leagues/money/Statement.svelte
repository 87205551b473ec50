<!-- @component The treasurer's statement: what came in, where it went, and what is held. -->
<script lang="ts">
  import type { MoneyView } from '../../../../main/features/leagues'
  import { shortDay } from '../../../../shared/time'
  import Figures from '../tables/Figures.svelte'

  let { statement, money }: { statement: MoneyView['statement']; money: (cents: number) => string } = $props()

  const { dues, others, prizesPaidCents, prizeCents, expensesCents, owingCents, waivedCents } =
    $derived(statement)
  const lines = $derived<[label: string, cents: number, isTotal?: boolean][]>([
    ['Dues paid', dues.lineageCents + dues.prizeCents + dues.expensesCents],
    ['Lineage, to the house', 0 - dues.lineageCents],
    ...others.map(({ day, note, cents }): [string, number] => [`${note}, ${shortDay(day)}`, cents]),
    ['Prizes paid', 0 - prizesPaidCents],
    ['Held for the league', prizeCents + expensesCents, true],
    ['Of which for prizes', prizeCents],
    ['Of which for expenses', expensesCents],
    ['Dues owing', owingCents],
    ...(waivedCents > 0 ? [['Dues written off', waivedCents] as [string, number]] : []),
  ])
</script>

<Figures label="Treasurer’s statement">
  <tbody>
    {#each lines as [label, cents, strong], index (index)}
      <tr>
        <th scope="row" class={['words', { strong }]}>{label}</th><td class={{ strong }}>{money(cents)}</td>
      </tr>
    {/each}
  </tbody>
</Figures>
