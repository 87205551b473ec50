<!-- @component A booking's package. Call `save` once the booking itself is saved. -->
<script lang="ts">
  import { instantOf, isDay } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { attempt, call, live } from '../../../client.svelte'
  import PackageField from './PackageField.svelte'

  let { bookingId, day, startMinute }: { bookingId?: number; day: string; startMinute: number } = $props()

  const atMs = $derived(isDay(day) && startMinute >= 0 ? instantOf(centre, day, startMinute) : undefined)
  const offered = live(() => call('billing.packages', { atMs }))
  const sold = live(
    async () =>
      bookingId ? call('billing.bookedPackage', { bookingId }) : ({ ok: true, value: null } as const),
    ['billing.changed'],
  )
  let chosen = $state<string | null>()
  const isChanged = $derived(chosen !== undefined && chosen !== (sold.value?.name ?? null))

  export async function save(id: number): Promise<void> {
    if (isChanged) await attempt('billing.bookPackage', { bookingId: id, package: chosen ?? null })
  }
</script>

<PackageField
  offered={offered.value ?? []}
  sold={sold.value}
  name={chosen === undefined ? (sold.value?.name ?? null) : chosen}
  problem={isChanged &&
    chosen !== null &&
    !offered.value?.some(({ name }) => name === chosen) &&
    `${chosen} is not on offer then.`}
  onchoose={(offer) => (chosen = offer?.name ?? null)}
/>
