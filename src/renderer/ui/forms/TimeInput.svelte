<!-- @component A time of day, as minutes from midnight. -->
<script lang="ts">
  import { clockText, minuteFrom } from '../../../shared/time'

  let { minute = $bindable() }: { minute: number } = $props()

  const asText = (): string => (Number.isNaN(minute) ? '' : clockText(minute))
</script>

<input type="time" required bind:value={asText, (text) => (minute = minuteFrom(text))} />
