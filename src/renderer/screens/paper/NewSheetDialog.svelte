<script lang="ts">
  import { centre } from '../../centre.svelte'
  import { call } from '../../client.svelte'
  import { clock } from '../../clock.svelte'
  import { inBakerTeams } from '../../parts/baker/baker-teams'
  import BakerField from '../../parts/baker/BakerField.svelte'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import type { Named } from '../../parts/fields/name-list'
  import NameList from '../../parts/fields/NameList.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { onstart, onclose }: { onstart: (visitId: number) => void; onclose: () => void } = $props()

  const today = clock.today
  let bowlers = $state.raw<Named[]>([])
  let teamSize = $state<number | null>(null)
  const draft = $state({
    party: '',
    day: today,
    lane: null as number | null,
    games: 1,
    format: centre.format,
  })

  async function onaccept() {
    const answer = await call('lanes.newSheet', {
      ...draft,
      bowlers: inBakerTeams(bowlers.length > 0 ? bowlers : [{ name: '' }], teamSize),
    })
    if (answer.ok) onstart(answer.value)
    return answer
  }
</script>

<Dialog title="New sheet" accept="Start" {onaccept} {onclose} widthRem={38}>
  <NameList label="Bowlers" bind:bowlers />
  <div class="columns">
    <Field label="Day"><input type="date" required max={today} bind:value={draft.day} /></Field>
    <Field label="Games"><input type="number" required min="1" max="30" bind:value={draft.games} /></Field>
    <FormatField bind:value={draft.format} />
  </div>
  <div class="columns">
    <Field label="Party name"><input maxlength="60" placeholder="Optional" bind:value={draft.party} /></Field>
    <Field label="Lane">
      <input type="number" min="1" max="128" placeholder="Optional" bind:value={draft.lane} />
    </Field>
  </div>
  <div class="row"><BakerField people={bowlers.length} bind:teamSize /></div>
</Dialog>
