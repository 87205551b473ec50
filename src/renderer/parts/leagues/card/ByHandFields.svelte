<!-- @component A team's points, and its bowlers' handicaps, where the league has ruled otherwise than its rules. -->
<script lang="ts">
  import type { CardView } from '../../../../main/features/leagues'
  import type { DraftByHand, DraftSide } from './draft'

  let { card, team, side = $bindable() }: { card: CardView; team: string; side: DraftSide } = $props()

  const figures = $derived<[string, DraftByHand][]>([
    [`${team}, points`, side.points],
    ...side.rows.flatMap(({ memberId, handicap }): [string, DraftByHand][] => {
      const name = card.members.find(({ id }) => id === memberId)?.name
      return name && card.rules.handicapped ? [[`${name}, handicap`, handicap]] : []
    }),
  ])
</script>

<fieldset>
  <legend>Set by hand, for this match only</legend>
  {#each figures as [label, figure] (figure)}
    <span class="clip">{label}</span>
    <input type="number" step="any" aria-label="{label} by hand" bind:value={figure.value} />
    <input
      aria-label="{label}: reason"
      placeholder="Reason"
      maxlength="80"
      required={figure.value !== null}
      bind:value={figure.reason}
    />
  {/each}
</fieldset>

<style>
  fieldset {
    --control: 1.875rem;
    display: grid;
    grid-template-columns: minmax(0, 2fr) 5rem minmax(0, 3fr);
    align-items: center;
    gap: 2px var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
