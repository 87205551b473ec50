<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { numberText } from '../../../shared/locale'
  import { call } from '../../client.svelte'
  import { tellSaved } from '../../parts/saving'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { draft, type Preview } from './draft.svelte'
  import GameList from './GameList.svelte'
  import MendButton from './MendButton.svelte'
  import NameMatches from './NameMatches.svelte'
  import { placeOf } from './place'

  type Tab = 'games' | 'duplicates' | 'rejected' | 'matches'

  let { preview }: { preview: Preview } = $props()

  const sizes = $derived<Record<Tab, number>>({
    games: preview.counts.imported,
    duplicates: preview.counts.duplicates,
    rejected: preview.counts.rejected,
    matches: preview.matches.length,
  })
  const titles: [Tab, string][] = [
    ['games', 'New games'],
    ['duplicates', 'Duplicates'],
    ['rejected', 'Rejected'],
    ['matches', 'Regulars'],
  ]
  const abouts: Record<Tab, [some: string, none: string]> = {
    games: ['These will be added to the history.', 'There is nothing new to add.'],
    duplicates: [
      'These were imported or bowled before, so they are left out.',
      'None of these games is in the history yet.',
    ],
    rejected: ['These are left out. What has no button must be mended in the file.', 'Every row was read.'],
    matches: [
      'Games count for a regular only where you say that it is the same person.',
      'No name in the file is a regular’s.',
    ],
  }

  let picked = $state<Tab>()
  const tab = $derived(picked ?? titles.find(([each]) => sizes[each] > 0)?.[0] ?? 'games')
  const options = $derived(
    titles.map(([each, title]): [Tab, string] => [each, `${title} · ${numberText(sizes[each])}`]),
  )

  const saveRejected = (): Promise<void> => tellSaved(call('exchange.saveRejected', draft.choices))
</script>

<section class="card" aria-label="What was found">
  {#if preview.problem}
    <p class="muted none">The games will be listed here once that is settled.</p>
  {:else}
    <header class="row">
      <Choice label="Show" hideLabel {options} bind:value={() => tab, (value) => (picked = value)} />
      <p class="muted grow clip">{sizes[tab] > 0 ? abouts[tab][0] : ''}</p>
      {#if tab === 'rejected' && sizes.rejected > 0}
        <Button icon={Download} onclick={saveRejected}>Save the list</Button>
      {/if}
    </header>
    {#if sizes[tab] === 0}
      <p class="muted none">{abouts[tab][1]}</p>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls has to be reachable by keyboard) -->
      <div class="scroll" tabindex="0" role="group" aria-label={titles.find(([each]) => each === tab)?.[1]}>
        {#if tab === 'matches'}
          <NameMatches matches={preview.matches} />
        {:else if tab === 'rejected'}
          <table class="list">
            <thead><tr><th class="place">Row</th><th>Cause</th><td class="place"></td></tr></thead>
            <tbody>
              {#each preview.rejected as row, index (index)}
                <tr>
                  <td class="muted clip">{placeOf(row)}</td><td>{row.message}</td><td>
                    {#if row.remedy}<MendButton target={row} />{/if}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          <GameList games={preview[tab]} canMend={tab === 'games'} />
        {/if}
        {#if sizes[tab] > preview[tab].length}
          <p class="muted more">
            And {numberText(sizes[tab] - preview[tab].length)} more.
            {#if tab === 'rejected'}Save the list to see them all.{/if}
          </p>
        {/if}
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
  }
  header {
    gap: var(--space-3);
    white-space: nowrap;
  }
  .scroll {
    overflow-y: auto;
  }
  .scroll :global(thead) {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  .scroll :global(.place) {
    width: 1%;
    min-width: 3.5rem;
  }
  .none {
    margin: auto;
  }
  .more {
    padding: var(--space-2);
  }
</style>
