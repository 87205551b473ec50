<!-- @component The packages on offer at a time. It shows nothing in a house that has none. -->
<script lang="ts">
  import type { Package } from '../../../../main/features/billing'
  import Field from '../../../ui/forms/Field.svelte'
  import { packageText } from '../bill-text'
  import { till } from '../till.svelte'

  interface Props {
    offered: readonly Package[]
    /** One that has been sold, which stays in the list whatever the time. */
    sold?: Package | null
    name: string | null
    problem?: string | false
    onchoose: (chosen: Package | null) => void
  }

  let { offered, sold, name, problem, onchoose }: Props = $props()
  const packages = $derived([...(sold ? [sold] : []), ...offered.filter((each) => each.name !== sold?.name)])
</script>

{#if packages.length > 0}
  <Field label="Package" {problem}>
    <select
      value={name ?? ''}
      onchange={({ currentTarget }) =>
        onchoose(packages.find((each) => each.name === currentTarget.value) ?? null)}
    >
      <option value="">None</option>
      {#each packages as each (each.name)}<option value={each.name}>
          {packageText(each, till.currency)}
        </option>{/each}
    </select>
  </Field>
{/if}
