<!-- @component Guests' games under a name, to tick those that were really this person's. None is ticked for them. -->
<script lang="ts">
  import type { GuestGames } from '../../../main/features/regulars'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Field from '../../ui/forms/Field.svelte'

  /** `lineIds` keeps what was ticked under other names. */
  let { name, lineIds = $bindable() }: { name: string; lineIds: number[] } = $props()

  let typed = $state<string | null>(null)
  // Guests mostly give a first name only.
  const text = $derived(typed ?? name.trim().split(' ')[0] ?? '')
  const found = live(() => call('regulars.guestGames', { text }))
  const groups = $derived(found.value ?? [])
  const ticked = $derived(new Set(lineIds))

  const isTicked = (group: GuestGames): boolean => group.lineIds.some((id) => ticked.has(id))
  const isAllTicked = $derived(groups.length > 0 && groups.every(isTicked))
  const gameCount = $derived(
    new Set([...lineIds, ...groups.filter(isTicked).flatMap((group) => group.lineIds)]).size,
  )

  function tick(chosen: readonly GuestGames[], isOn: boolean): void {
    const ids = new Set(chosen.flatMap((group) => group.lineIds))
    lineIds = [...lineIds.filter((id) => !ids.has(id)), ...(isOn ? ids : [])]
  }
</script>

<div class="row top">
  <div class="grow">
    <Field label="Past games as a guest called">
      <input maxlength="60" data-transient bind:value={() => text, (value) => (typed = value)} />
    </Field>
  </div>
  <Button disabled={groups.length === 0} onclick={() => tick(groups, !isAllTicked)}>
    {isAllTicked ? 'Tick none' : 'Tick all'}
  </Button>
</div>
<ul>
  {#each groups as group (group.key)}
    <li>
      <label class="row">
        <input type="checkbox" bind:checked={() => isTicked(group), (isOn) => tick([group], isOn)} />
        <span class="day">{shortDay(group.businessDay)}</span>
        <span class="grow clip">
          <b>{group.name}</b>
          <span class="muted">{group.visitId ? group.company && `· ${group.company}` : '· imported'}</span>
        </span>
        <span class="totals clip">{group.totals.join(', ')}</span>
      </label>
    </li>
  {:else}
    <li class="muted none">
      {text.length > 1 ? 'No guest has bowled under that name.' : 'Type a name to see its games.'}
    </li>
  {/each}
</ul>
<p class="muted">
  {counted(gameCount, 'game')} ticked. Others may have had the same name, so tick only theirs.
</p>

<style>
  .top {
    align-items: end;
  }
  ul {
    flex: none;
    height: 15rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  label {
    min-height: var(--control);
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  b {
    font-weight: 600;
  }
  .day {
    width: 6.5rem;
  }
  .totals {
    max-width: 35%;
    font-variant-numeric: tabular-nums;
  }
  .none {
    padding: var(--space-3);
  }
  p {
    font-size: var(--text-sm);
  }
</style>
