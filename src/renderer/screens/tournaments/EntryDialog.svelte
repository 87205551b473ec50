<!-- @component One entry: its bowlers, its lane, and its withdrawal. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { TournamentView } from '../../../main/features/tournaments'
  import { centre } from '../../centre.svelte'
  import { call, carryOut, type Answer } from '../../client.svelte'
  import { money } from '../../parts/billing/till.svelte'
  import { ask } from '../../ui/ask'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let {
    entry,
    feeCents,
    onclose,
  }: { entry: TournamentView['entries'][number]; feeCents: number; onclose: () => void } = $props()

  const {
    id: entryId,
    name,
    team,
    division,
    lane,
    shift,
    bowlers,
    hasStarted,
    hasScores,
    status,
  } = untrack(() => entry)
  const draft = $state({
    team: team ?? '',
    division,
    lane,
    shift,
    bowlers: bowlers.map((bowler) => ({ ...bowler })),
  })

  function onaccept() {
    // A name that is typed over means someone else.
    const people = draft.bowlers.map(({ regularId, ...bowler }, place) => ({
      ...bowler,
      ...(bowler.name === bowlers[place]?.name && { regularId }),
    }))
    return call('tournaments.editEntry', { ...draft, entryId, bowlers: people })
  }

  async function leaveBy(asked: Promise<Answer>): Promise<void> {
    if ((await carryOut(asked, { followsEnter: true })).ok) onclose()
  }

  /** Enter gives the usual answer: a refund before any score, and none after. */
  async function withdraw(): Promise<void> {
    const choices = feeCents > 0 ? [`Refund ${money(feeCents)}`, 'Keep the fee'] : ['Withdraw']
    const [yes = '', other] = hasScores ? choices.toReversed() : choices
    const reply = await ask({
      title: `Withdraw ${name}?`,
      lines: ['Their scores stay in the history, and they can be brought back.'],
      yes,
      other,
      no: 'Cancel',
    })
    if (reply === 'no') return
    await leaveBy(
      call('tournaments.withdraw', { entryId, withRefund: feeCents > 0 && (reply === 'yes') !== hasScores }),
    )
  }
</script>

<Dialog title={name} accept="Save" {onaccept} {onclose} widthRem={32}>
  {#if bowlers.length > 1}<Field label="Team name">
      <input maxlength="60" placeholder="Optional" bind:value={draft.team} />
    </Field>{/if}
  {#each draft.bowlers as bowler, place (place)}
    {const number = bowlers.length > 1 ? ` ${place + 1}` : ''}
    <div class="columns bowler">
      <Field label="Bowler{number}">
        <input required maxlength="60" disabled={hasStarted} bind:value={bowler.name} />
      </Field>
      <Field label="Average{number}">
        <input
          type="number"
          min="0"
          max="450"
          placeholder="None"
          data-autofocus={place === 0 || undefined}
          bind:value={bowler.average}
        />
      </Field>
    </div>
  {/each}
  <div class="columns">
    <Field label="Division"><input maxlength="20" placeholder="None" bind:value={draft.division} /></Field>
    <Field label="Shift">
      <input type="number" required min="1" disabled={hasStarted} bind:value={draft.shift} />
    </Field>
    <Field label="Lane">
      <input
        type="number"
        required
        min="1"
        max={centre.laneCount}
        disabled={hasStarted}
        bind:value={draft.lane}
      />
    </Field>
  </div>
  {#snippet actions()}
    {#if status === 'in'}
      <Button variant="danger" typed="ask" onclick={withdraw}>Withdraw</Button>
    {:else}
      <Button typed="ask" onclick={() => leaveBy(call('tournaments.reinstate', { entryId }))}>
        Bring back
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .bowler {
    grid-template-columns: 1fr calc((100% - 2 * var(--space-3)) / 3);
  }
</style>
