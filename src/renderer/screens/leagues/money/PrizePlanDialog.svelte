<script lang="ts">
  import { untrack } from 'svelte'
  import type { MoneyView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import { till } from '../../../parts/billing/till.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { prizeIn, prizeText } from './prize-text'

  let { view, onclose }: { view: MoneyView; onclose: () => void } = $props()

  const { leagueId, plan, highLists, isSplit, teamCount } = untrack(() => view)
  const field = (label: string, prize: Parameters<typeof prizeText>[0]) => ({
    label,
    text: prizeText(prize, till.currency),
  })
  type PrizeField = ReturnType<typeof field>

  const places = $state(
    Array.from({ length: teamCount }, (_, index) => field(`Place ${index + 1}`, plan.places[index])),
  )
  const points = $state(field('By points won', plan.points))
  const part = $state(field('Winner of each part', plan.part))
  const highs = $state(highLists.map(({ key, title }) => ({ key, ...field(title, plan.highs[key]) })))

  const read = ({ text }: PrizeField) => prizeIn(text, till.currency) ?? null
  const placesPaid = $derived(places.findLastIndex(({ text }) => text.trim()) + 1)
  const shareTotal = $derived(
    [...places, points, ...highs]
      .map(read)
      .reduce((all, prize) => all + (prize && 'share' in prize ? prize.share : 0), 0),
  )

  const onaccept = () =>
    call('leagues.setPrizes', {
      leagueId,
      places: places.slice(0, placesPaid).map((each) => read(each) ?? { cents: 0 }),
      points: read(points),
      part: read(part),
      highs: Object.fromEntries(
        highs.flatMap((each) => {
          const prize = read(each)
          return prize ? [[each.key, prize]] : []
        }),
      ),
    })
</script>

{#snippet prize(typed: PrizeField)}
  <Field
    label={typed.label}
    problem={prizeIn(typed.text, till.currency) === undefined && 'Type a sum, or a share such as 30%.'}
  >
    <input autocomplete="off" bind:value={typed.text} />
  </Field>
{/snippet}

<Dialog title="The prizes" accept="Save" widthRem={56} {onaccept} {onclose}>
  <p class="muted">
    Type a sum, or a share such as 30%. Sums are paid first, and shares divide the rest.
    {#if shareTotal > 0 && shareTotal !== 100 && !part.text.includes('%')}These shares come to {shareTotal}%,
      so they are paid in proportion.{/if}
  </p>
  <h3>Teams</h3>
  <div class="grid">
    {#each places.slice(0, Math.max(3, placesPaid + 1)) as typed (typed.label)}{@render prize(typed)}{/each}
    {@render prize(points)}
    {#if isSplit}{@render prize(part)}{/if}
  </div>
  <h3>Highs</h3>
  <div class="grid">
    {#each highs as typed (typed.key)}{@render prize(typed)}{/each}
  </div>
</Dialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
  }
</style>
