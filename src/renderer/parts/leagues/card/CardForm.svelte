<script lang="ts">
  import { untrack } from 'svelte'
  import type { CardView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import Button from '../../../ui/Button.svelte'
  import { keyName } from '../../../ui/input/keys'
  import Key from '../../../ui/Key.svelte'
  import { pairOf } from '../league-text'
  import ReviewedDialog from '../ReviewedDialog.svelte'
  import ByHandFields from './ByHandFields.svelte'
  import CardTeam from './CardTeam.svelte'
  import { cardOf, draftOf, pick, scoreIn, typedIn, type DraftRow, type DraftSide } from './draft'
  import SubstituteDialog from './SubstituteDialog.svelte'

  let { card, onclose }: { card: CardView; onclose: () => void } = $props()

  const { leagueId, rules, match, weekNumber, isAhead, sides: stored } = untrack(() => card)
  /** It is read again when a substitute is added. */
  let known = $state.raw(untrack(() => card))
  let adding = $state.raw<{ side: DraftSide; row: DraftRow; walkIn?: CardView['walkIns'][number] } | null>(
    null,
  )
  let isByHand = $state(stored.some(({ points, rows }) => points || rows.some(({ handicap }) => handicap)))
  const sides = $state(stored.map((side) => draftOf(side, rules.teamSize, rules.games)))

  const untouched = untrack(() => JSON.stringify(sides))

  function save() {
    for (const { memberId, boxes, position } of sides.flatMap(({ rows }) => rows)) {
      const name = known.members.find(({ id }) => id === memberId)?.name
      const game = boxes.findIndex((box) => typedIn(box) === undefined)
      if (game >= 0)
        return { ok: false, message: `${name}, game ${game + 1}: type a score, or A for absent.` } as const
      if (!name && boxes.includes('-'))
        return {
          ok: false,
          message: `Pick the substitute for position ${position}, or remove that row.`,
        } as const
    }
    const unread = sides
      .flatMap(({ baker }) => baker)
      .find((box) => box.trim() !== '' && scoreIn(box) === null)
    if (unread)
      return { ok: false, message: `A Baker game takes the team’s score, not “${unread}”.` } as const
    return call('leagues.saveCard', { matchId: match.id, sides: sides.map(cardOf) })
  }

  async function added(side: DraftSide, row: DraftRow, memberId: number): Promise<void> {
    const answer = await call('leagues.card', { matchId: match.id })
    if (answer.ok) known = { ...known, members: answer.value.members }
    pick(side, row, memberId)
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
  isUnsaved={JSON.stringify(sides) !== untouched}
  {save}
  {onclose}
>
  <div class="teams" style:--games={rules.games} {onkeydowncapture}>
    {#each match.sides as result, index (result.team.id)}
      {#if sides[index]}
        <CardTeam
          card={known}
          {result}
          bind:side={sides[index]}
          onnew={(side, row, walkIn) => (adding = { side, row, walkIn })}
        >
          {#if isByHand}<ByHandFields card={known} team={result.team.name} bind:side={sides[index]} />{/if}
        </CardTeam>
      {/if}
    {/each}
  </div>
  <p class="muted">
    Type scratch scores, or <Key key="A" spoken /> for absent. <Key key="Enter" spoken /> moves on, and saves from
    the last box. <Key key="Ctrl Enter" spoken /> saves from any.
    {#if isAhead}A score typed now is a pre-bowl, and stays with its bowler whoever the team meets.{/if}
  </p>
  {#snippet actions()}
    {#if !isByHand}<Button onclick={() => (isByHand = true)}>By hand</Button>{/if}
  {/snippet}
</ReviewedDialog>

{#if adding}
  {const { side, row, walkIn } = $derived(adding)}
  <SubstituteDialog
    {leagueId}
    {walkIn}
    onadd={(memberId) => added(side, row, memberId)}
    onclose={() => (adding = null)}
  />
{/if}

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
