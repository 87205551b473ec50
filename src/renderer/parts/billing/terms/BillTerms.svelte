<!-- @component What a bill begins with: shoes, a package and price groups. Only those that the house has. -->
<script lang="ts">
  import type { Package } from '../../../../main/features/billing'
  import { standInName } from '../../../../shared/names'
  import { call, live, type InputOf } from '../../../client.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import GroupFields from './GroupFields.svelte'
  import PackageField from './PackageField.svelte'
  import { till } from '../till.svelte'

  interface Props {
    terms: Pick<InputOf<'floor.open'>, 'shoes' | 'package' | 'groups'>
    /** One for each row of the sheet, which may be blank. */
    names: readonly string[]
    /** More than the rows, where Baker teams share them. */
    people: number
    laneCount: number
    bookingId?: number
    onpackage: (chosen: Package) => void
  }

  let { terms = $bindable(), names, people, laneCount, bookingId, onpackage }: Props = $props()

  const offered = live(() => call('billing.packages', {}))
  const sold = live(async () =>
    bookingId ? call('billing.bookedPackage', { bookingId }) : ({ ok: true, value: null } as const),
  )
  const name = $derived(terms.package === undefined ? (sold.value?.name ?? null) : terms.package)
  const offer = $derived([sold.value, ...(offered.value ?? [])].find((each) => each?.name === name))
  const includedShoes = $derived((offer?.shoes ?? 0) * (offer?.per === 'lane' ? laneCount : people))
  const usualShoes = $derived(till.rates?.hasShoesByDefault ? people : Math.min(people, includedShoes))

  function choose(chosen: Package | null): void {
    terms.package = chosen?.name ?? null
    if (chosen) onpackage(chosen)
  }

  const setGroup = (index: number, group: string | null): void =>
    void (terms.groups = names.map((_, at) => (at === index ? group : (terms.groups?.[at] ?? null))))
</script>

{#if till.rates && (till.rates.shoeCents !== null || offered.value?.length || sold.value)}
  <div class="columns">
    {#if till.rates.shoeCents !== null}
      <Field label="Pairs of shoes">
        <input
          type="number"
          min="0"
          placeholder={String(usualShoes)}
          bind:value={() => terms.shoes, (pairs) => (terms.shoes = pairs ?? undefined)}
        />
      </Field>
    {/if}
    <PackageField offered={offered.value ?? []} sold={sold.value} {name} onchoose={choose} />
  </div>
{/if}
{#if till.rates?.groups.length}
  <GroupFields
    groups={till.rates.groups}
    bowlers={names.map((name, at) => ({
      name: name || standInName(at + 1),
      group: terms.groups?.[at] ?? null,
    }))}
    onchoose={setGroup}
  />
{/if}
