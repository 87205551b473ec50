<script lang="ts">
  import { centre } from '../../centre.svelte'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { timeOf } from '../../ui/locale'
  import SettingsForm from './SettingsForm.svelte'

  const { centreName, address, laneCount, format, cutOverHour, theme } = centre
  const draft = $state({ centreName, address, laneCount, format, cutOverHour, theme })
</script>

<SettingsForm {draft}>
  <Field label="Centre name"><input required maxlength="60" bind:value={draft.centreName} /></Field>
  <Field label="Address and phone" hint="Printed under the name on every sheet.">
    <input maxlength="120" bind:value={draft.address} />
  </Field>
  <div class="columns">
    <Field label="Number of lanes">
      <input type="number" required min="1" max="128" bind:value={draft.laneCount} />
    </Field>
    <FormatField label="Usual format" bind:value={draft.format} />
  </div>
  <div class="columns">
    <Field label="The day ends at" hint="Games before this count toward the night before.">
      <select bind:value={draft.cutOverHour}>
        {#each { length: 12 }, hour (hour)}<option value={hour}>
            {timeOf(new Date(2000, 0, 1, hour).getTime())}
          </option>{/each}
      </select>
    </Field>
    <Choice
      label="Theme"
      bind:value={draft.theme}
      options={[
        ['system', 'As the PC'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ]}
    />
  </div>
</SettingsForm>
