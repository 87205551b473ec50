<!-- @component Pairs a tablet or a TV, or changes a device's name and what it shows. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { ListedDevice } from '../../../../main/features/consoles'
  import { call } from '../../../client.svelte'
  import { badLanes, parseLanes } from '../../../parts/floor/lane-list'
  import Dialog from '../../../ui/Dialog.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  interface Props {
    device?: ListedDevice
    boards: readonly { readonly key: string; readonly title: string }[]
    url: string | null
    onclose: () => void
  }

  let { device, boards, url, onclose }: Props = $props()

  const start = untrack(() => device)
  let code = $state('')
  let kind = $state(start?.kind ?? 'tablet')
  let name = $state(start?.name ?? '')
  let laneText = $state(start?.lanes.join(', ') ?? '')
  let board = $state(start?.board ?? null)

  const hasLanes = $derived(kind === 'tablet' || (kind === 'tv' && board === null))

  function onaccept() {
    const lanes = hasLanes ? parseLanes(laneText) : []
    if (!lanes) return badLanes
    if (start) return call('consoles.editDevice', { id: start.id, name, lanes, board })
    return call('consoles.pair', { code, kind: kind === 'tv' ? kind : 'tablet', name, lanes, board })
  }
</script>

<Dialog
  title={start ? `Change ${start.name}` : 'Pair a tablet or TV'}
  accept={start ? 'Save' : 'Pair'}
  widthRem={32}
  {onaccept}
  {onclose}
>
  {#if !start}
    <p>Open <b>{url}</b> in its browser. It shows six digits.</p>
    <div class="columns">
      <Field label="The code that it shows">
        <input required inputmode="numeric" maxlength="8" autocomplete="off" bind:value={code} />
      </Field>
      <Choice
        label="It is a"
        bind:value={kind}
        options={[
          ['tablet', 'Lane tablet'],
          ['tv', 'TV'],
        ]}
      />
    </div>
  {/if}
  {#if kind === 'tv'}
    <Field label="It shows">
      <select bind:value={board}>
        <option value={null}>Live scores</option>
        {#each boards as { key, title } (key)}<option value={key}>{title}</option>{/each}
      </select>
    </Field>
  {/if}
  {#if hasLanes}
    <Field
      label="Lanes"
      hint={kind === 'tv' ? 'Two show at once, and more take turns.' : 'One lane, or two that share it.'}
    >
      <input required placeholder="5, or 5-6" bind:value={laneText} />
    </Field>
  {/if}
  <Field label="Name"><input maxlength="40" placeholder="Optional" bind:value={name} /></Field>
</Dialog>
