<script lang="ts">
  import { localeInUse } from '../../../shared/locale'
  import { centre } from '../../centre.svelte'
  import { attempt } from '../../client.svelte'
  import RestoreFile from '../../parts/backups/RestoreFile.svelte'
  import DemoButton from '../../parts/demo/DemoButton.svelte'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import PaperField from '../../parts/fields/PaperField.svelte'
  import { floor } from '../../parts/floor/floor.svelte'
  import Button from '../../ui/Button.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { guardForm } from '../../ui/forms/guard'

  const usesLetter = ['US', 'CA', 'MX', 'PH'].includes(
    new Intl.Locale(localeInUse() ?? navigator.language).maximize().region ?? '',
  )
  const draft = $state({
    centreName: centre.centreName,
    laneCount: centre.laneCount,
    format: centre.format,
    paper: usesLetter ? ('letter' as const) : ('a4' as const),
  })

  // The Lanes screen opens at once, and keys typed on it wait their turn behind the save.
  function save(): void {
    Object.assign(centre, draft, { isSetUp: true })
    floor.queue.add(async () => {
      centre.isSetUp = (await attempt('settings.save', draft)).ok
      if (centre.isSetUp) await floor.load()
      else floor.queue.clear()
    })
  }

  const guard = guardForm({ save, refuse: () => undefined, isUnsaved: () => undefined })

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    guard.save(() => undefined)
  }

  function selectText(input: HTMLInputElement): void {
    input.focus()
    input.select()
  }
</script>

<div class="centred">
  <form class="card stack" {onsubmit} aria-labelledby="welcome" {@attach guard.attach}>
    <div>
      <h1 id="welcome">Welcome to Lanedesk</h1>
      <p class="muted">Four answers and the desk is open. Settings can change them later.</p>
    </div>
    <Field label="Centre name">
      <input required pattern=".*\S.*" maxlength="60" bind:value={draft.centreName} {@attach selectText} />
    </Field>
    <div class="columns">
      <Field label="Number of lanes">
        <input type="number" required min="1" max="128" bind:value={draft.laneCount} />
      </Field>
      <FormatField bind:value={draft.format} />
      <PaperField bind:value={draft.paper} />
    </div>
    <Button type="submit" variant="primary" key="Enter">Open the desk</Button>
  </form>
  <div class="row">
    <RestoreFile label="Restore a backup…" />
    <DemoButton />
  </div>
</div>

<style>
  .centred {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
  }
  form {
    gap: 1.25rem;
    width: 35rem;
    padding: 2rem;
  }
  h1 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }
</style>
