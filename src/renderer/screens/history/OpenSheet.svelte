<!-- @component The visit or imported game that is open: its games, series and corrections. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Printer from '@lucide/svelte/icons/printer'
  import Tag from '@lucide/svelte/icons/tag'
  import Trash from '@lucide/svelte/icons/trash-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { Sheet } from '../../../main/features/history'
  import type { GameView, LineView, VisitView } from '../../../main/features/lanes'
  import { longDay } from '../../../shared/time'
  import { counted, numbered } from '../../../shared/wording'
  import { call, live } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import CorrectGame from '../../parts/ball-entry/CorrectGame.svelte'
  import NameDialog, { type Naming } from '../../parts/fields/NameDialog.svelte'
  import { joined, timeOfDay, visitTimes } from '../../parts/history/history-text'
  import { hasBalls } from '../../parts/scorecard/result'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import SeriesTable from '../../parts/scorecard/SeriesTable.svelte'
  import type { Opened } from '../../sheets/scores/print-history'
  import { isBowled } from '../../sheets/scores/score-sheet'
  import Button from '../../ui/Button.svelte'
  import CorrectImported, { correctable, type CorrectableGame } from './CorrectImported.svelte'
  import Corrections from './Corrections.svelte'
  import { deleteGames, restoreGames } from './deleting'
  import GameDialog from './GameDialog.svelte'

  interface Props {
    opened: Opened
    /** The game to point out, in a list of single games. */
    foundLineId?: number
    onprint: () => void
  }

  let { opened, foundLineId, onprint }: Props = $props()

  const sheet = live(() => call('history.sheet', opened), ['history.changed', 'lanes.visitsChanged'])
  let correcting = $state.raw<{ visitId: number; gameId: number } | null>(null)
  let correctingImported = $state.raw<CorrectableGame | null>(null)
  let chosen = $state.raw<LineView | null>(null)
  let naming = $state.raw<Naming | null>(null)

  function renameParty({ id: visitId, party }: VisitView): void {
    const save = (party: string) => call('lanes.renameParty', { visitId, party })
    naming = { title: `The party of sheet ${visitId}`, name: party ?? '', save }
  }

  /** A total has no ball to put the cursor on, so it is typed again. */
  function correct(visitId: number, { id: gameId, lines }: GameView): void {
    if (lines.some(hasBalls)) correcting = { visitId, gameId }
    else navigation.go('paper', { visitId, lineId: lines[0]?.id })
  }

  /** What the heading says, whether it is over a visit or an imported game. */
  function headingOf({ visit, apart: [game] }: Sheet): { title: string; about: string; what: string } {
    if (!visit) {
      const when = game && [
        longDay(game.businessDay),
        timeOfDay(game.minuteOfDay),
        game.lane && `Lane ${game.lane}`,
      ]
      const name = game?.line.name ?? ''
      return {
        title: name,
        about: joined([...(when ?? []), game?.line.formatName, 'Imported']),
        what: `${name}’s game`,
      }
    }
    return {
      title: joined([`Sheet ${visit.id}`, visit.party]),
      about: joined([
        longDay(visit.businessDay),
        visitTimes(visit),
        numbered('Lane', [...new Set(visit.squads.flatMap(({ lanes }) => lanes))]),
        visit.formatName,
      ]),
      what: `sheet ${visit.id}`,
    }
  }
</script>

{#snippet card(label: string, lines: readonly LineView[], format?: string)}
  <Scorecard
    {label}
    rows={lines}
    highlights={foundLineId ? { [foundLineId]: '' } : {}}
    {format}
    onname={({ id }) => (chosen = lines.find((line) => line.id === id) ?? null)}
  />
{/snippet}

{#if sheet.refusal}
  <p class="muted body">{sheet.refusal}</p>
{:else if sheet.value}
  {const { visit, apart, openLanes } = $derived(sheet.value)}
  {const { title, about, what } = $derived(headingOf(sheet.value))}
  {const games = $derived(
    visit?.squads.flatMap(({ games, lanes }) => games.map((game) => ({ ...game, lanes }))) ?? [],
  )}
  {const deleted = $derived(apart.filter(({ isDeleted }) => isDeleted))}
  {const imported = $derived(apart.filter(({ isDeleted }) => !isDeleted).map(({ line }) => line))}
  {const kept = $derived([...games.flatMap(({ lines }) => lines), ...imported])}
  <header class="row">
    <div class="grow">
      <h2 class="clip">{title}</h2>
      <p class="muted clip" title={about}>{about}</p>
    </div>
    {#if kept.length > 0}
      {#if visit}<Button icon={Tag} onclick={() => renameParty(visit)}>Party name</Button>{/if}
      {#if visit && (visit.scoring === 'paper' || (openLanes.length === 0 && kept.some((line) => line.state !== 'complete' || !hasBalls(line))))}
        <Button icon={Keyboard} onclick={() => navigation.go('paper', { visitId: visit.id })}>Type up</Button>
      {/if}
      {#if openLanes.length === 0}
        <Button
          icon={Trash}
          onclick={() =>
            deleteGames(
              kept.map(({ id }) => id),
              what,
            )}
        >
          Delete
        </Button>
      {/if}
      <Button variant="primary" icon={Printer} key="Ctrl P" onclick={onprint}>Print</Button>
    {/if}
  </header>
  {#key title}
    <div class="body stack">
      {#each games.some(isBowled) ? games.filter(isBowled) : games.filter(({ lines }) => lines.length > 0) as game (game.id)}
        {const label = $derived(
          joined([visit && visit.squads.length > 1 && numbered('Lane', game.lanes), `Game ${game.number}`]),
        )}
        <div>
          <div class="row">
            <h3 class="grow">{label}</h3>
            {#if visit && isBowled(game)}
              <Button
                variant="quiet"
                icon={Pencil}
                aria-label="Correct {label}"
                onclick={() => correct(visit.id, game)}
              >
                Correct
              </Button>
            {/if}
          </div>
          {@render card(label, game.lines, visit?.format)}
        </div>
      {/each}
      {#each imported as line (line.id)}
        <div>
          <div class="row">
            <h3 class="grow">Imported game</h3>
            <Button
              variant="quiet"
              icon={Pencil}
              aria-label="Correct the imported game"
              onclick={async () => (correctingImported = await correctable(line.id))}
            >
              Correct
            </Button>
          </div>
          {@render card('Imported game', [line])}
        </div>
      {/each}
      {#if visit && kept.some(({ state }) => state === 'complete')}
        {const heading = $derived(games.filter(isBowled).length > 1 ? 'Series' : 'Result')}
        <div>
          <h3>{heading}</h3>
          <SeriesTable label={heading} series={visit.series.filter(({ games }) => games.length > 0)} />
        </div>
      {/if}
      {#if visit}<Corrections corrections={visit.corrections} />{/if}
      {#if deleted.length > 0}
        {const bowled = $derived(deleted.filter(({ line }) => line.state !== 'blank'))}
        <div>
          <div class="row">
            <h3 class="grow">Deleted: {counted(bowled.length, 'game')}</h3>
            <Button
              icon={Undo}
              onclick={() =>
                restoreGames(
                  deleted.map(({ line }) => line.id),
                  what,
                )}
            >
              Restore
            </Button>
          </div>
          {#if bowled.length > 0}
            <Scorecard label="Deleted games" rows={bowled.map(({ line }) => line)} format={visit?.format} />
          {/if}
        </div>
      {/if}
      {#if kept.length > 0}
        <p class="muted">
          Choose a name for a certificate, to rename them or make them a regular, or to delete that one game.
        </p>
      {/if}
    </div>
  {/key}
{/if}
{#if correcting}<CorrectGame {...correcting} onclose={() => (correcting = null)} />{/if}
{#if correctingImported}
  <CorrectImported game={correctingImported} onclose={() => (correctingImported = null)} />
{/if}
{#if chosen}
  <GameDialog
    line={chosen}
    isImported={!sheet.value?.visit}
    onname={(asked) => (naming = asked)}
    onclose={() => (chosen = null)}
  />
{/if}
{#if naming}<NameDialog {...naming} onclose={() => (naming = null)} />{/if}

<style>
  header {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .body {
    --row: 2.875rem;
    position: relative;
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow: auto;
    font-size: var(--text-md);
  }
  p {
    font-size: var(--text-sm);
  }
</style>
