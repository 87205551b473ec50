<script lang="ts">
  import { minuteText } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call } from '../../client.svelte'
  import ScoringField from '../../parts/consoles/ScoringField.svelte'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import Form from '../../ui/forms/Form.svelte'
  import LogoField from './LogoField.svelte'

  const { centreName, address, laneCount, format, scoring, cutOverHour, timeZone, theme } = centre
  const draft = $state({ centreName, address, laneCount, format, scoring, cutOverHour, timeZone, theme })
  const timeZones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', timeZone].sort())
</script>

<Form {draft} onsave={() => call('settings.save', draft)} saved="Settings saved.">
  <Field label="Centre name"><input required maxlength="60" bind:value={draft.centreName} /></Field>
  <Field label="Address and phone" hint="Printed under the name on every sheet.">
    <input maxlength="120" bind:value={draft.address} />
  </Field>
  <LogoField />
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
            {minuteText(hour * 60)}
          </option>{/each}
      </select>
    </Field>
    <Field label="Time zone" hint="For every day and time, whatever this PC is set to.">
      <select bind:value={draft.timeZone}>
        {#each timeZones as zone (zone)}<option value={zone}>{zone.replaceAll('_', ' ')}</option>{/each}
      </select>
    </Field>
  </div>
  <div class="columns">
    <ScoringField label="Usual way to score" bind:value={draft.scoring} />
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
</Form>
