<!-- @component The oldest call from a lane, on whatever screen is open. It rings until every call is answered. -->
<script lang="ts">
  import { clock } from '../../../clock.svelte'
  import { navigation } from '../../../navigation.svelte'
  import CallAnswers from '../../../parts/consoles/CallAnswers.svelte'
  import { callText } from '../../../parts/consoles/console-text'
  import { consoles } from '../../../parts/consoles/consoles.svelte'
  import Button from '../../../ui/Button.svelte'
  import { soundCall } from '../../../ui/tone'
  import WarningBar from './WarningBar.svelte'

  const ringEveryMs = 15_000

  const { calls, trouble, isOn } = $derived(consoles)
  const [first] = $derived(calls)
  const shownAtOnce = 3
  const placeOf = ({ lane, fromLane }: (typeof calls)[number]): string =>
    lane === fromLane ? `Lane ${lane}` : `Lane ${fromLane} (now on ${lane})`
  const text = $derived(
    [
      ...calls.slice(0, shownAtOnce).map((each) => `${placeOf(each)}: ${callText(each)}`),
      ...(calls.length > shownAtOnce ? [`and ${calls.length - shownAtOnce} more`] : []),
    ].join(' · '),
  )
  const newestId = $derived(calls.at(-1)?.id)

  // While they are on it asks each minute, since a lane that has gone quiet sends no event.
  $effect(() => void ((!isOn || clock.nowMs) && consoles.load()))
  $effect(() => {
    if (newestId === undefined) return
    soundCall()
    const timer = setInterval(soundCall, ringEveryMs)
    return () => clearInterval(timer)
  })
</script>

{#if first}
  <WarningBar label="Calls from the lanes" {text}>
    <span class="row">
      {#if calls.length > 1}<b>Lane {first.fromLane}:</b>{/if}
      {#key first.id}<CallAnswers waiting={first} />{/key}
    </span>
  </WarningBar>
{:else if trouble}
  <WarningBar label="Lane consoles" text="Lane consoles are not working. {trouble}">
    <Button onclick={() => navigation.go('settings', { panel: 'consoles' })}>Put it right</Button>
  </WarningBar>
{/if}
