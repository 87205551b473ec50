<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import QrCode from '@lucide/svelte/icons/qr-code'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import Wrench from '@lucide/svelte/icons/wrench'
  import { timeOf } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import KeysStatus from '../../parts/ball-entry/KeysStatus.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import { consoles } from '../../parts/consoles/consoles.svelte'
  import { floor } from '../../parts/floor/floor.svelte'
  import { gameTitle, partyTitle, stopsText, timeLeft } from '../../parts/floor/tile-text'
  import Button from '../../ui/Button.svelte'
  import { billSelected, press, printSelected } from './commands'
  import { dialog, dialogKeys } from './dialogs/dialogs.svelte'
  import FreeLane from './FreeLane.svelte'
  import LiveSheet from './LiveSheet.svelte'
  import UnreadableLane from './UnreadableLane.svelte'
  import StopsBadge from './log/StopsBadge.svelte'

  const { tile, sheet, lastEntry, canRedo } = $derived(floor.selected)

  const about = $derived(
    tile.play && sheet
      ? [
          sheet.formatName,
          gameTitle(tile.play),
          tile.time ? timeLeft(tile.time) : `since ${timeOf(centre, tile.play.sinceMs)}`,
        ].join(' · ')
      : '',
  )

  const question = $derived.by(() => {
    const { review } = floor.keys
    if (floor.question) return { ...floor.question, key: 'Enter' }
    return review && { ...review, accept: 'Make the change' }
  })
</script>

{#snippet keyButton(label: string, key: string)}
  <Button {key} onclick={() => press(key) || (dialog.open = dialogKeys[key] ?? null)}>{label}</Button>
{/snippet}

<section class="card grow" aria-label="Lane {tile.lane}">
  {#if sheet}
    <header class="row">
      <h2>Lane {tile.lane}</h2>
      <p class="about row muted grow">
        {#if stopsText(tile)}<StopsBadge text="{stopsText(tile)} this month" />{/if}
        {#if tile.outage !== null}<b class="out">Out of service ·</b>{/if}
        <span class="clip">{tile.play && partyTitle(tile.play)}</span>
        <span>· {about}</span>
      </p>
      <Button
        icon={Wrench}
        key="U"
        label={tile.outage === null ? 'Take out of service' : 'Return to service'}
        onclick={() => (dialog.open = { kind: 'outage' })}
      />
      {#if consoles.isOn}
        <Button
          icon={QrCode}
          key="Q"
          label="Lane console"
          onclick={() => (dialog.open = { kind: 'console' })}
        />
      {/if}
      {#if tile.time}{@render keyButton('Extend', 'H')}{/if}
      {#if till.isOn}<Button key="P" onclick={billSelected}>Bill</Button>{/if}
      <Button icon={Printer} key="Ctrl P" onclick={printSelected}>Print</Button>
      {@render keyButton('Close lane', 'C')}
    </header>
    <LiveSheet {sheet} />
    {#if tile.isLeague}
      {#await import('./MatchStrip.svelte') then { default: MatchStrip }}<MatchStrip {tile} />{/await}
    {/if}
  {:else if tile.isUnreadable}
    <UnreadableLane lane={tile.lane} />
  {:else}
    <FreeLane {tile} />
  {/if}

  <div class="row">
    {#if question}
      <!-- It takes the focus, or Enter would press again the button that asked. -->
      <div
        class="question row grow"
        role="alertdialog"
        aria-label={question.text}
        tabindex="-1"
        {@attach (element) => element.focus()}
      >
        <p class="grow">{question.text}</p>
        <Button key="Esc" onclick={() => press('Escape')}>Cancel</Button>
        <Button key={question.key} variant="primary" onclick={() => press(question.key)}>
          {question.accept}
        </Button>
      </div>
    {:else}
      <KeysStatus
        keys={floor.keys}
        onkey={press}
        onmove={floor.lines.length > 1 ? () => (dialog.open = { kind: 'move-frame' }) : undefined}
      >
        {lastEntry ? `Saved: ${lastEntry}` : ''}
      </KeysStatus>
      <Button icon={Undo} key="Ctrl Z" disabled={!lastEntry} onclick={() => press('Ctrl Z')}>Undo</Button>
      <Button icon={Redo} key="Ctrl Y" label="Redo" disabled={!canRedo} onclick={() => press('Ctrl Y')} />
    {/if}
  </div>

  {#if sheet}
    <footer class="row">
      {@render keyButton('Skip', 'K')}
      {@render keyButton('Who’s next', 'B')}
      {@render keyButton('Add bowler', 'A')}
      {@render keyButton('Edit bowler', 'E')}
      {@render keyButton('Transfer', 'T')}
      {@render keyButton('Visit', 'V')}
      {@render keyButton('Results', 'R')}
      <span class="grow"></span>
      {@render keyButton('Next game', 'N')}
    </footer>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    padding-block: 0.625rem;
  }
  h2 {
    white-space: nowrap;
  }
  .about {
    gap: 0.25em;
    overflow: hidden;
    white-space: nowrap;
  }
  .out {
    color: var(--danger);
  }
  footer {
    flex-wrap: wrap;
    gap: 0.375rem;
  }
  .question {
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
    outline: 0;
  }
  .question p {
    color: var(--warning);
    font-weight: 600;
  }
</style>
