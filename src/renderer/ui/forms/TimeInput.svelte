<!-- @component A time of day, as minutes from midnight. -->
<script lang="ts">
  let { minute = $bindable() }: { minute: number } = $props()

  const asText = (): string =>
    Number.isNaN(minute) ? '' : new Date(minute * 60_000).toISOString().slice(11, 16)
</script>

<input
  type="time"
  required
  bind:value={asText, (text) => (minute = Date.parse(`1970-01-01T${text}Z`) / 60_000)}
/>
