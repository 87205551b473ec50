<!-- @component Who keeps a party's score. The lane itself is offered only while consoles are on. -->
<script lang="ts">
  import type { CentreSettings } from '../../../main/features/settings'
  import { centre } from '../../centre.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { consoles } from './consoles.svelte'

  type Scoring = CentreSettings['scoring']

  let { label, value = $bindable() }: { label: string; value: Scoring } = $props()

  const ways = $derived<[Scoring, string, isOffered: boolean][]>([
    ['live', 'Live', true],
    ['console', 'At the lane', consoles.isOn],
    ['paper', 'On paper', !centre.putAwayScreens.includes('paper')],
  ])
  const options = $derived(
    ways.flatMap(([way, name, isOffered]): [Scoring, string][] =>
      isOffered || way === value ? [[way, name]] : [],
    ),
  )
</script>

<Choice {label} {options} bind:value />
