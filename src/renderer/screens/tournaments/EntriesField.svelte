<!-- @component A list of entries, with what was understood of it. -->
<script lang="ts">
  import type { FormatId } from '../../../main/scoring'
  import { fold } from '../../../shared/names'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import Field from '../../ui/forms/Field.svelte'
  import type { EntryDraft } from './entry-draft.svelte'

  let {
    draft = $bindable(),
    format,
    handicapped,
  }: { draft: EntryDraft; format: FormatId; handicapped: boolean } = $props()

  const { entries } = $derived(draft)
  const bowlers = $derived(entries.flatMap((entry) => entry.bowlers))
  const size = $derived(entries[0]?.bowlers.length ?? 1)
  const odd = $derived(entries.find((entry) => entry.bowlers.length !== size))
  const unrated = $derived(handicapped ? bowlers.filter(({ average }) => average === null) : [])
  const newCount = $derived(bowlers.filter(({ regulars }) => regulars.length === 0).length)

  $effect(() => void draft.lookUp(format))
</script>

<div class="columns">
  <Field
    label="Entries"
    hint="A bowler, pair or team a line. A number after a name is the average, and a division may follow it."
    problem={odd &&
      `The first entry has ${size}, but the one with ${odd.bowlers[0]?.name} has ${odd.bowlers.length}.`}
    doubt={unrated.length > 0 &&
      `No average, and so no handicap: ${unrated
        .slice(0, 3)
        .map(({ name }) => name)
        .join(', ')}${unrated.length > 3 ? ` and ${unrated.length - 3} more` : ''}.`}
  >
    <textarea
      required
      spellcheck="false"
      placeholder={['Ann Lee 165', 'Ann 150 & Bob 170', 'Owls: Ann 150, Bob 170, Cy 140'].join('\n')}
      bind:value={draft.text}></textarea>
  </Field>
  <div class="understood">
    <p role="status">
      <b>{counted(entries.length, 'entry', 'entries')}{size > 1 ? ` of ${size}` : ''}</b>
      {#if entries.length > 0}<span class="muted">
          · {bowlers.length - newCount} known, {newCount} new to Bowlers
        </span>{/if}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
    <ol aria-label="As understood" tabindex={entries.length > 7 ? 0 : -1}>
      {#each entries as { team, division, bowlers }, index (index)}
        <li class="row">
          <div class="grow">
            {#if team}<b>{team}</b>{/if}
            {#each bowlers as { name, average, regulars }, place (place)}
              <p class="row">
                <span class="grow clip">{name}</span>
                {#if regulars.length > 1}
                  <select required aria-label="Which {name}" bind:value={draft.chosen[fold(name)]}>
                    <option value={undefined}>Which one?</option>
                    {#each regulars as { id, lastDay } (id)}
                      <option value={id}>No. {id}{lastDay ? `, last ${shortDay(lastDay)}` : ''}</option>
                    {/each}
                  </select>
                {:else if regulars.length === 0}<span class="muted">new</span>{/if}
                <span class="average">{average ?? '–'}</span>
              </p>
            {/each}
          </div>
          {#if division}<span class="division muted clip">{division}</span>{/if}
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  textarea,
  ol {
    height: 10rem;
  }
  textarea {
    resize: none;
    white-space: pre;
  }
  .understood {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
  }
  ol {
    padding: var(--space-1) 0.625rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  select {
    min-height: 1.5rem;
    padding-block: 0;
  }
  .average {
    flex: 0 0 2em;
    text-align: right;
  }
  .division {
    flex: 0 0 6em;
  }
</style>
