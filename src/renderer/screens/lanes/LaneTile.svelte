<script lang="ts">
  import type { Tile } from '../../../main/features/floor'
  import { clock } from '../../clock.svelte'
  import { newsOf } from '../../parts/consoles/console-text'
  import { consoles } from '../../parts/consoles/consoles.svelte'
  import { stopsText, tileText } from '../../parts/floor/tile-text'
  import ConsoleBadge from './consoles/ConsoleBadge.svelte'
  import StopsBadge from './log/StopsBadge.svelte'

  interface Props {
    tile: Tile
    size: 'full' | 'compact' | 'tiny'
    isSelected: boolean
    onclick: () => void
  }

  let { tile, size, isSelected, onclick }: Props = $props()
  const text = $derived(tileText(tile))
  const stops = $derived(stopsText(tile))
  const stopsInBrief = $derived(
    size === 'full' ? (text.title ? stops.replace(' stop', '') : stops) : `${tile.stopsThisMonth}`,
  )
  const news = $derived(consoles.lanes.length > 0 ? newsOf(consoles.lanes, tile, clock.nowMs) : null)
  const shown = $derived(
    {
      full: [text.title, text.status, text.detail],
      compact: [text.title, tile.play ? text.brief : text.status],
      tiny: [text.brief],
    }[size],
  )
  const inWords = $derived(
    [
      ...new Set([
        `Lane ${tile.lane}`,
        ...shown,
        text.title,
        text.status,
        text.detail,
        stops && `${stops} this month`,
        news?.text,
      ]),
    ]
      .filter(Boolean)
      .join(', '),
  )
</script>

<button
  class={[text.tone, size, { stopping: stops, marked: stops || news }]}
  style:background-size={text.progress === null ? null : `${text.progress * 100}% 4px, auto`}
  aria-label={inWords}
  aria-current={isSelected}
  title={inWords}
  tabindex={isSelected ? 0 : -1}
  {onclick}
>
  <span class="lines island">
    <span class="top clip"><b>{tile.lane}</b> {shown[0]}</span>
    {#if size !== 'tiny'}<span class="status clip">{shown[1]}</span>{/if}
    {#if size === 'full'}
      <span class={['clip', text.isUrgent ? 'urgent' : 'muted', { badged: news }]}>{shown[2]}</span>
    {/if}
  </span>
  {#if stops}<span class="stops">
      {#if size !== 'tiny'}<StopsBadge text={stopsInBrief} />{/if}
    </span>{/if}
  {#if news}<ConsoleBadge {news} {size} />{/if}
</button>

<style>
  button {
    --tone: var(--accent);
    --progress: linear-gradient(var(--tone) 0 0) left bottom / 0 no-repeat;
    padding: 0.3rem 0.55rem 0;
    border: 1px solid var(--line);
    border-radius: 0.625rem;
    background: var(--progress), var(--surface);
    font-size: var(--text-xs);
    line-height: 1.0625rem;
    text-align: left;
  }
  /* Only for a badge. On every tile, this would add a layer to each frame that a ball draws. */
  .marked {
    position: relative;
    overflow: hidden;
  }
  .lines,
  .lines > span {
    display: block;
  }
  .lines {
    height: 100%;
  }
  .compact {
    padding: 0.15rem 0.45rem 0;
    line-height: 1rem;
  }
  .tiny {
    padding: 0.2rem 0 0 0.3rem;
    border-radius: var(--radius);
  }
  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .top {
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.4rem;
  }
  b {
    margin-right: 0.1em;
    color: var(--ink);
    font-size: var(--text-lg);
  }
  :is(.compact, .tiny) b {
    font-size: var(--text-md);
  }
  .tiny .top {
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 400;
    text-overflow: clip;
  }
  .stopping:not(.tiny) .top {
    padding-right: 2.25rem;
  }
  .badged {
    margin-right: 0.8rem;
  }
  .stops {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
  }
  /* A badge would cover the tile's one line, so its corner is turned down. */
  .tiny .stops {
    top: 0;
    right: 0;
    border: 0.375rem solid var(--warning);
    clip-path: polygon(0 0, 100% 0, 100% 100%);
  }
  .free {
    --tone: var(--success);
    border-style: dashed;
    border-color: var(--line-strong);
    background-color: transparent;
  }
  .league {
    --tone: var(--league);
  }
  .finished {
    --tone: var(--success);
    background-color: var(--success-soft);
  }
  .booked {
    --tone: var(--info);
  }
  .ending {
    --tone: var(--warning);
    background-color: var(--warning-soft);
  }
  .overdue {
    --tone: var(--danger);
    background-color: var(--danger-soft);
  }
  .urgent {
    color: var(--warning);
    font-weight: 600;
  }
  :is(.free, .finished, .booked, .overdue) .status {
    color: var(--tone);
    font-weight: 600;
  }
  .out {
    background: var(--progress), repeating-linear-gradient(135deg, var(--page) 0 9px, var(--line) 9px 10px);
  }
  .out .status {
    font-weight: 600;
  }
</style>
