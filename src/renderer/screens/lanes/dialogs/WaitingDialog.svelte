<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { WaitingParty } from '../../../../main/features/floor'
  import { timeOf, minuteMs } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { attempt, call } from '../../../client.svelte'
  import { lengthOf } from '../../../parts/bookings/booking-text'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { lanesText } from '../../../parts/floor/lane-list'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { keepFocus } from '../../../ui/input/keep-focus'
  import { toasts } from '../../../ui/toasts.svelte'
  import { seat } from '../commands'
  import { dialog } from './dialogs.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let name = $state('')
  let headCount = $state<number | null>(null)
  let laneCount = $state<number | null>(null)
  let removed = $state<string | null>(null)

  const next = $derived(floor.waiting.find(({ isReady }) => isReady))
  const isAdding = $derived(name.trim() !== '' || headCount !== null || !next)

  void floor.loadWaiting()

  function onaccept() {
    // The list on show may be behind keys that were typed ahead, so main chooses who is next.
    if (name.trim() === '' && headCount === null && floor.waiting.length > 0) return seat()
    return add()
  }

  async function add() {
    const answer = await call('floor.addWaiting', { name, headCount: headCount ?? NaN, laneCount })
    if (answer.ok)
      toasts.tell(`${answer.value.name} is on the waiting list. Start: ${startText(answer.value)}.`)
    return answer
  }

  function startText({ start, isReady }: WaitingParty): string {
    if (!start) return 'too few lanes in service'
    return isReady ? `now, ${lanesText(start.lanes).toLowerCase()}` : `about ${timeOf(centre, start.atMs)}`
  }

  function withNames({ id, name, headCount, laneCount }: WaitingParty): void {
    dialog.open = { kind: 'open', draft: { waitingId: id, party: name, lanes: laneCount }, headCount }
  }

  async function remove(party: WaitingParty): Promise<void> {
    if ((await attempt('floor.removeWaiting', { id: party.id })).ok) removed = party.name
  }

  async function putBack(): Promise<void> {
    removed = null
    await attempt('floor.undoWaiting')
  }
</script>

<Dialog
  title="Waiting list"
  accept={isAdding ? 'Add to the list' : `Seat ${next?.name}`}
  dismiss="Close"
  {onaccept}
  {onclose}
  widthRem={50}
>
  <div class="fields">
    <Field label="Name"><input data-autofocus maxlength="60" bind:value={name} /></Field>
    <Field label="People"><input type="number" min="1" bind:value={headCount} /></Field>
    <Field label="Lanes needed">
      <input
        type="number"
        min="1"
        placeholder={String(Math.ceil((headCount || 1) / 6))}
        bind:value={laneCount}
      />
    </Field>
  </div>
  <div {@attach keepFocus}>
    {#if floor.waiting.length === 0}
      <p class="muted">
        Nobody is waiting. Type a name and how many they are, and Lanedesk estimates their start.
      </p>
    {:else}
      <table class="list" aria-label="Waiting parties">
        <thead>
          <tr>
            <th>Party</th><th class="number">People</th><th class="number">Lanes</th><th class="number">
              Waited
            </th>
            <th>Start</th><th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          {#each floor.waiting as party (party.id)}
            <tr>
              <th scope="row">{party.name}</th>
              <td class="number">{party.headCount}</td>
              <td class="number">{party.laneCount}</td>
              <td class="number">
                {lengthOf(Math.max(0, Math.floor((Date.now() - party.sinceMs) / minuteMs)))}
              </td>
              <td class={{ ready: party.isReady }}>{startText(party)}</td>
              <td>
                <div class="row">
                  <Button
                    aria-label="Seat {party.name} now"
                    typed="ask"
                    onclick={() => {
                      onclose()
                      seat(party.id)
                    }}
                  >
                    Seat
                  </Button>
                  <Button aria-label="With names: {party.name}" typed="ask" onclick={() => withNames(party)}>
                    With names
                  </Button>
                  <Button
                    variant="quiet"
                    icon={X}
                    label="Remove {party.name}"
                    onclick={() => remove(party)}
                  />
                </div>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
  {#snippet actions()}
    {#if removed}<Button onclick={putBack}>Put {removed} back</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem 7rem;
    gap: var(--space-3);
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  td {
    white-space: nowrap;
  }
  .ready {
    color: var(--success);
    font-weight: 600;
  }
  .row {
    justify-content: end;
    gap: var(--space-1);
  }
</style>
