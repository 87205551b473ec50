<!-- @component Who keeps a party's score. The lane itself is offered only while consoles are on. -->
<script lang="ts">
  import type { CentreSettings } from '../../../main/features/settings'
  import Choice from '../../ui/forms/Choice.svelte'
  import { consoles } from './consoles.svelte'

  type Scoring = CentreSettings['scoring']

  let { label, value = $bindable() }: { label: string; value: Scoring } = $props()

  const options = $derived<[Scoring, string][]>([
    ['live', 'Live'],
    ...(consoles.isOn || value === 'console' ? [['console', 'At the lane'] as [Scoring, string]] : []),
    ['paper', 'On paper'],
  ])
</script>

<Choice {label} {options} bind:value />
