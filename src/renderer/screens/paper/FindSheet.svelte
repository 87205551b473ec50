<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { attempt, call, live } from '../../client.svelte'
  import { partyName } from '../../parts/floor/party-name'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import NewSheetDialog from './NewSheetDialog.svelte'

  let { onpick }: { onpick: (visitId: number) => void } = $props()

  let typed = $state('')
  let isNew = $state(false)
  const untyped = live(() => call('lanes.untypedSheets'), ['lanes.visitsChanged'])

  async function markTyped(visitId: number): Promise<void> {
    if (!(await attempt('lanes.markTyped', { visitId })).ok) return
    const run = () => attempt('lanes.markTyped', { visitId, isTyped: false })
    toasts.tell(`Sheet ${visitId} is off the list.`, { label: 'Undo', run })
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    onpick(Number(typed))
  }
</script>

<Screen title="Paper" subtitle="Type up sheets that were scored with a pencil">
  {#snippet actions()}<Button icon={FilePlus} onclick={() => (isNew = true)}>New sheet</Button>{/snippet}
  <div class="layout">
    <form class="card stack" {onsubmit}>
      <Field label="Sheet number" hint="It is at the top of every blank sheet that the desk prints.">
        <input
          required
          data-transient
          inputmode="numeric"
          pattern="0*[1-9]\d*"
          maxlength="9"
          bind:value={typed}
          {@attach (input) => input.focus()}
        />
      </Field>
      <Button type="submit" variant="primary" key="Enter">Type it up</Button>
    </form>
    <section class="card stack">
      {#if untyped.value?.length}
        <h2>Waiting to be typed up</h2>
        <table class="list">
          <thead><tr><th>Sheet</th><th>Party</th><th>Day</th><th>Lane</th><th>Typed</th><td></td></tr></thead>
          <tbody>
            {#each untyped.value as { id, party, businessDay, lane, rowCount, typedCount, flaggedCount } (id)}
              <tr>
                <th scope="row">{id}</th>
                <td>{partyName(party)}</td>
                <td>{shortDay(businessDay)}</td>
                <td>{lane ?? '–'}</td>
                <td>
                  {typedCount} of {counted(rowCount, 'row')}{#if flaggedCount > 0}<b class="flagged">
                      , {flaggedCount} flagged
                    </b>{/if}
                </td>
                <td class="number">
                  <Button onclick={() => markTyped(id)}>Nothing more to type</Button>
                  <Button onclick={() => onpick(id)}>Type up</Button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if untyped.value}
        <Empty
          icon={Pencil}
          title="No sheet is waiting"
          text="Open a lane with its scores on paper, and the desk prints a numbered blank sheet to hand out. For a sheet from anywhere else, choose New sheet."
        />
      {/if}
    </section>
  </div>
</Screen>
{#if isNew}<NewSheetDialog onstart={onpick} onclose={() => (isNew = false)} />{/if}

<style>
  .flagged {
    color: var(--danger);
  }
  .layout {
    display: grid;
    flex: 1;
    grid-template-columns: 18rem minmax(0, 1fr);
    gap: 0.625rem;
    min-height: 0;
  }
  form {
    align-self: start;
  }
  .card {
    padding: 1.25rem;
    overflow: auto;
  }
  input {
    font-size: 2.5rem;
    font-weight: 700;
    text-align: center;
  }
</style>
