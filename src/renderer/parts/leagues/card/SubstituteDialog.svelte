<!-- @component Adds someone to the league's substitutes, from a match's card. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { CardView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  interface Props {
    leagueId: number
    walkIn?: CardView['walkIns'][number]
    onadd: (memberId: number) => Promise<void>
    onclose: () => void
  }

  let { leagueId, walkIn, onadd, onclose }: Props = $props()

  let name = $state(untrack(() => walkIn?.name ?? ''))
  let enteringAverage = $state<number | null>(null)

  async function onaccept() {
    const answer = await call('leagues.addSubstitute', {
      leagueId,
      name,
      enteringAverage,
      lineId: walkIn?.lineId,
    })
    if (answer.ok) await onadd(answer.value)
    return answer
  }
</script>

<Dialog title="A new substitute" accept="Put on the card" {onaccept} {onclose}>
  <Field label="Name" hint={walkIn && 'They keep the balls that they have bowled.'}>
    <input maxlength="60" bind:value={name} />
  </Field>
  <Field label="Entering average" hint="Without one, tonight sets it.">
    <input type="number" step="any" bind:value={enteringAverage} />
  </Field>
</Dialog>
