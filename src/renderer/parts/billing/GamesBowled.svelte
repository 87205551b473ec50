<!-- @component Asked at closing, when no games were ordered and none were keyed. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { GamesToCount } from '../../../main/features/billing'
  import { counted } from '../../../shared/wording'
  import { call, type Answer } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  interface Props {
    asked: GamesToCount
    /** Closes the lane, once the bill has the count. */
    oncounted: (isRecounted: boolean) => void
    onclose: () => void
  }

  let { asked, oncounted, onclose }: Props = $props()

  let games = $state(untrack(() => asked.games))

  function onaccept(): Promise<Answer> | void {
    const [done, { visitId }] = [oncounted, asked]
    if (games === asked.games) return done(false)
    return call('billing.edit', { visitId, games }).then((answer) => (answer.ok && done(true), answer))
  }
</script>

<Dialog title="How many games were bowled?" accept="Close the lane" {onaccept} {onclose}>
  <Field
    label="Games in all"
    hint={asked.bowlers > 1
      ? `No balls were keyed. Add up everyone’s games: 2 each would make ${2 * asked.bowlers}.`
      : 'No balls were keyed.'}
    doubt={games > 6 * asked.bowlers && `That is ${games} games for ${counted(asked.bowlers, 'bowler')}.`}
  >
    <input type="number" required min="0" max="9999" bind:value={games} />
  </Field>
</Dialog>
