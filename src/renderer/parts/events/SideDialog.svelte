<!-- @component The terms of brackets or a pot, and who has entered. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { EventView } from '../../../main/features/tournaments'
  import { counted } from '../../../shared/wording'
  import { attempt, call } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import MoneyInput from '../billing/MoneyInput.svelte'
  import { money, till } from '../billing/till.svelte'

  interface Props {
    view: EventView
    kind: 'brackets' | 'pot'
    side?: EventView['sides'][number]
    onclose: () => void
  }

  let { view, kind, side, onclose }: Props = $props()

  const usual = (units: number): number => (till.isOn ? units * 10 ** till.currency.decimals : 0)
  const { host, isPot, sideEventId, bowlers, start } = untrack(() => {
    const isPot = kind === 'pot'
    const taken = view.sides.find(({ terms }) => terms.kind === kind)?.terms
    const handicapped = taken ? !taken.handicapped : (view.tournament?.plan.rules.handicapped ?? true)
    const entrants = [...view.entrants.map((entrant) => ({ ...entrant, count: 0 })), ...(side?.entries ?? [])]
    return {
      host: view.host,
      isPot,
      sideEventId: side?.terms.sideEventId,
      start: side?.terms ?? {
        handicapped,
        feeCents: usual(isPot ? 2 : 5),
        firstCents: usual(25),
        secondCents: usual(10),
      },
      bowlers: [...new Map(entrants.map((each) => [each.regularId, each])).values()].sort((a, b) =>
        a.name.localeCompare(b.name),
      ),
    }
  })

  let handicapped = $state(start.handicapped)
  let feeCents = $state<number | null>(start.feeCents)
  let firstCents = $state<number | null>(start.firstCents)
  let secondCents = $state<number | null>(start.secondCents)
  let counts = $state(bowlers.map(({ count }) => count || null))

  const entered = $derived(counts.filter(Boolean).length)
  const keptCents = $derived(8 * (feeCents ?? 0) - (firstCents ?? 0) - (secondCents ?? 0))

  const onaccept = () =>
    call('tournaments.saveSide', {
      ...{ host, sideEventId, kind, handicapped },
      ...{ feeCents: feeCents ?? 0, firstCents: firstCents ?? 0, secondCents: secondCents ?? 0 },
      entries: bowlers.map(({ regularId }, index) => ({ regularId, count: counts[index] ?? 0 })),
    })

  async function remove(id: number): Promise<void> {
    if ((await attempt('tournaments.removeSide', { host, sideEventId: id })).ok) onclose()
  }
</script>

<Dialog
  title={isPot ? 'High-game pot' : 'Brackets'}
  accept={isPot ? 'Save' : 'Save and draw'}
  isUnsaved={bowlers.some(({ count }, index) => count !== (counts[index] ?? 0)) || undefined}
  {onaccept}
  {onclose}
  widthRem={52}
>
  <div class="columns">
    <Choice
      label="Scores"
      bind:value={handicapped}
      options={[
        [true, 'Handicap'],
        [false, 'Scratch'],
      ]}
    />
    {#if till.isOn && isPot}
      <Field
        label="Fee a game"
        hint="{money((feeCents || 0) * view.gameCount)} for {counted(view.gameCount, 'game')}"
      >
        <MoneyInput bind:cents={feeCents} />
      </Field>
    {:else if till.isOn}
      <Field label="Fee a bracket" hint={keptCents >= 0 ? `${money(keptCents)} to the organiser` : undefined}>
        <MoneyInput bind:cents={feeCents} />
      </Field>
      <Field label="First prize"><MoneyInput bind:cents={firstCents} /></Field>
      <Field label="Second prize"><MoneyInput bind:cents={secondCents} /></Field>
    {/if}
  </div>
  <div class="row">
    <h3>{isPot ? 'Who is in' : 'How many brackets each enters'}</h3>
    <p class="muted grow">
      {counted(entered, 'bowler')}{!isPot && entered < 8
        ? '. A bracket needs eight, and what cannot be placed is refunded.'
        : ''}
    </p>
    <Button onclick={() => (counts = counts.map((count) => count || 1))}>Enter everyone</Button>
  </div>
  <div class="bowlers">
    {#each bowlers as { regularId, name }, index (regularId)}
      {#if isPot}
        <Check
          label={name}
          bind:checked={() => Boolean(counts[index]), (isIn) => (counts[index] = isIn ? 1 : null)}
        />
      {:else}
        <label class="row">
          <input type="number" min="0" max="50" bind:value={counts[index]} />
          <span class="clip">{name}</span>
        </label>
      {/if}
    {/each}
  </div>
  {#snippet actions()}
    {#if sideEventId}<Button variant="danger" onclick={() => remove(sideEventId)}>Remove</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .bowlers {
    --control: 2rem;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
  }
  input {
    flex: 0 0 3.75rem;
  }
</style>
