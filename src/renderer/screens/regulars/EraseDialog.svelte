<!-- @component Lists every place where a regular's name may stand, erases those ticked, and reports what is left. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Regular } from '../../../main/features/regulars'
  import { counted } from '../../../shared/wording'
  import { call, live, type Answer } from '../../client.svelte'
  import { ask } from '../../ui/ask'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import { erasedReport } from './erased-report'
  import NamePlaces from './NamePlaces.svelte'

  let { regular, onerased, onclose }: { regular: Regular; onerased: () => void; onclose: () => void } =
    $props()
  const { id: regularId, name } = untrack(() => regular)

  let ticked = $state.raw<string[]>([])
  let isSure = $state(false)
  const found = live(() => call('regulars.places', { regularId }))
  const { places = [], count = 0 } = $derived({ ...found.value })
  const unlisted = $derived(count - places.length)

  async function onaccept(): Promise<Answer> {
    if (!isSure) return { ok: false, code: 'bad-input', message: 'Tick “I understand” to erase them.' }
    const chosen = ticked.filter((key) => places.some((place) => place.key === key))
    const listed = places
    const answer = await call('regulars.erase', { regularId, places: chosen })
    if (!answer.ok) found.refresh()
    else {
      onerased()
      void ask({ ...erasedReport(answer.value, listed), yes: '', no: 'Done' })
    }
    return answer
  }
</script>

<Dialog title="Erase {name}" accept="Erase" isDestructive {onaccept} {onclose} widthRem={44}>
  <p>
    Their name, and any that they had before, is taken off their profile and their games. The scores stay,
    under “Former bowler {regularId}”.
  </p>
  {#if found.refusal}
    <p class="warning-box">{found.refusal}</p>
  {:else if !found.value}
    <p class="muted">Looking for the name…</p>
  {:else if places.length === 0}
    <p class="muted">The name stands nowhere else in the history.</p>
  {:else}
    <p>It may also stand in these places. Others can share a name, so tick only what is theirs.</p>
    <NamePlaces {places} bind:ticked />
    {#if unlisted > 0}<p class="muted">
        {counted(unlisted, 'older place is', 'older places are')} not listed.
      </p>{/if}
  {/if}
  <Check label="I understand that this cannot be undone" bind:checked={isSure} />
</Dialog>
