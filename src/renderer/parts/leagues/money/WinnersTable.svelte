<!-- @component Who wins what, less arrears. On paper each has a line to sign. -->
<script lang="ts">
  import type { MoneyView } from '../../../../main/features/leagues'
  import { sumOf } from '../../../../shared/lists'
  import Figures from '../tables/Figures.svelte'

  type Winners = MoneyView['prizes']['winners']

  interface Props {
    winners: Winners
    /** Everyone, for the table that ends with the totals. */
    all?: Winners
    money: (cents: number) => string
    isSigned?: boolean
  }

  let { winners, all, money, isSigned = false }: Props = $props()
</script>

{#snippet amounts(wonCents: number, withheldCents: number)}
  <td>{money(wonCents)}</td>
  <td>{withheldCents > 0 ? money(withheldCents) : '–'}</td>
  <td class="strong">{money(wonCents - withheldCents)}</td>
{/snippet}

<Figures label="Prize list" fixed>
  <thead>
    <tr>
      <th scope="col" class="words who">Winner</th>
      <th scope="col" class="words">For</th>
      <th scope="col" class="sum">Won</th>
      <th scope="col" class="sum">Less arrears</th>
      <th scope="col" class="sum">Paid</th>
      {#if isSigned}<th scope="col" class="words signature">Signature</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each winners as { name, awards, wonCents, withheldCents }, index (index)}
      <tr>
        <th scope="row" class="words strong">{name}</th>
        <td class="words">
          <small>{awards.map(({ label, cents }) => `${label} ${money(cents)}`).join(' · ')}</small>
        </td>
        {@render amounts(wonCents, withheldCents)}
        {#if isSigned}<td class="line"></td>{/if}
      </tr>
    {/each}
  </tbody>
  {#if all}
    <tfoot>
      <tr>
        <th scope="row" colspan="2" class="words strong">Total</th>
        {@render amounts(
          sumOf(all, (each) => each.wonCents),
          sumOf(all, (each) => each.withheldCents),
        )}
      </tr>
    </tfoot>
  {/if}
</Figures>

<style>
  .who {
    width: 19%;
  }
  .sum {
    width: 7.5em;
  }
  .signature {
    width: 22%;
  }
  tr .line.line {
    border-bottom: 1px solid;
  }
</style>
