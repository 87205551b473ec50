<script lang="ts">
  import { untrack } from 'svelte'
  import type { CardView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import { keyName } from '../../../ui/input/keys'
  import Key from '../../../ui/Key.svelte'
  import { pairOf } from '../league-text'
  import ReviewedDialog from '../ReviewedDialog.svelte'
  import CardTeam from './CardTeam.svelte'
  import { cardOf, draftOf, typedIn } from './draft'

  let { card, onclose }: { card: CardView; onclose: () => void } = $props()

  const { rules, match, members, weekNumber, sides: stored } = untrack(() => card)
  const sides = $state(stored.map((side) => draftOf(side, rules.teamSize, rules.games)))

  function save() {
    for (const { memberId, boxes, position } of sides.flatMap(({ rows }) => rows)) {
      const name = members.find(({ id }) => id === memberId)?.name
      const game = boxes.findIndex((box) => typedIn(box) === undefined)
      if (game >= 0)
        return { ok: false, message: `${name}, game ${game + 1}: type a score, or A for absent.` } as const
      if (!name && boxes.includes('-'))
        return {
          ok: false,
          message: `Pick the substitute for position ${position}, or remove that row.`,
        } as const
    }
    return call('leagues.saveCard', { matchId: match.id, sides: sides.map(cardOf) })
  }

  /** The typist's hand stays on the number pad: Enter runs along each row, and saves from the last box. */
  function onkeydowncapture(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { target, currentTarget } = event
    if (!(target instanceof HTMLInputElement) || !target.dataset.game) return
    const key = keyName(event)
    const along = key === 'Enter' ? '[data-game]' : `[data-game="${target.dataset.game}"]`
    const boxes = [...currentTarget.querySelectorAll<HTMLInputElement>(`${along}:enabled`)]
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key]
    if (!step && key !== 'Ctrl Enter') return
    event.preventDefault()
    const next = step && boxes[boxes.indexOf(target) + step]
    if (next) {
      next.focus()
      next.select()
    } else if (key.endsWith('Enter') && !event.repeat) target.form?.requestSubmit()
  }
</script>

<ReviewedDialog
  title="Week {weekNumber}, lanes {pairOf(match.lane)}"
  widthRem={sides.length === 1 ? 42 : 80}
  {save}
  {onclose}
>
  <div class="teams" style:--games={rules.games} {onkeydowncapture}>
    {#each match.sides as result, index (result.team.id)}
      {#if sides[index]}<CardTeam {card} {result} bind:side={sides[index]} />{/if}
    {/each}
  </div>
  <p class="muted">
    Type scratch scores, or <Key key="A" spoken /> for absent. <Key key="Enter" spoken /> moves on, and saves from
    the last box. <Key key="Ctrl Enter" spoken /> saves from any.
  </p>
</ReviewedDialog>

<style>
  .teams {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) 2rem;
  }
  p {
    font-size: var(--text-sm);
  }
</style>
