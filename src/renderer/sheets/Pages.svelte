<!--
  @component Turns blocks into numbered pages under the centre's letterhead. It measures each block
  and never cuts one, so a sheet only has to keep a block shorter than a page, or say how to `cut` it.
-->
<script lang="ts" generics="Block">
  import { tick, type Snippet } from 'svelte'
  import { paginate } from '../ui/fitting/paginate'
  import { rollWidthMm, type Paper } from './paper'

  interface Props {
    paper: Paper
    blocks: readonly Block[]
    /** It is also given the block above it on its page, which may only make it shorter. */
    block: Snippet<[Block, Block | undefined]>
    /** The right of the letterhead. A function is given the first block of each page. */
    title: string | ((first: Block | undefined) => string)
    subtitle?: string
    /** The left of the foot, and what stands before the page number. */
    legend?: string
    reference?: string
    startsPage?: (block: Block) => boolean
    /** Parts a block that is taller than a page, given the share of it that would fit. */
    cut?: (block: Block, share: number) => Block[]
    /** `roll` is an 80 mm till roll: one page, as long as it needs to be. */
    shape?: 'portrait' | 'landscape' | 'roll'
  }

  let {
    paper,
    blocks: given,
    block,
    title,
    subtitle,
    legend,
    reference,
    startsPage,
    cut,
    shape = 'portrait',
  }: Props = $props()

  const mmPerPx = 25.4 / 96
  const [shortMm, longMm] = $derived(paper.size === 'a4' ? [210, 297] : [215.9, 279.4])
  const widthMm = $derived({ portrait: shortMm, landscape: longMm, roll: rollWidthMm }[shape])
  const heightMm = $derived({ portrait: longMm, landscape: shortMm, roll: null }[shape])

  let blocks = $derived(given)
  /** Null while everything stands on one page to be measured. */
  let pages = $state.raw<number[][] | null>(null)
  let root: HTMLElement

  async function layOut(): Promise<void> {
    // Asking for a size starts the loading of whichever fonts the text needs.
    root.getBoundingClientRect()
    const logo = root.querySelector<HTMLImageElement>('.logo')
    await Promise.allSettled([document.fonts.ready, logo?.decode()])
    // The preview may have been closed meanwhile.
    const body = root?.querySelector<HTMLElement>('.body')
    if (!body) return
    const measured = [...body.querySelectorAll<HTMLElement>(':scope > .block')].map((element, index) => ({
      heightPx: element.offsetHeight + 1,
      startsPage: startsPage?.(blocks[index] as Block) ?? false,
    }))
    const parts = blocks.flatMap((whole, index) => {
      const share = body.offsetHeight / (measured[index]?.heightPx ?? 1)
      return heightMm && cut && share < 1 ? cut(whole, share) : [whole]
    })
    if (parts.length > blocks.length) {
      blocks = parts
      return tick().then(layOut)
    }
    pages = paginate(measured, heightMm ? body.offsetHeight : Infinity)
    await tick()
    paper.onready({ widthMm, heightMm: heightMm ?? Math.ceil(root.offsetHeight * mmPerPx) + 1 }, pages.length)
  }

  $effect(() => void layOut())
</script>

<div class={['on-paper pages', shape]} bind:this={root}>
  {#each pages ?? [blocks.map((_, index) => index)] as page, pageIndex (pageIndex)}
    <!-- A hair short of the paper, so that rounding never spills onto a blank page. -->
    <article class="page" style:width="{widthMm}mm" style:height={heightMm && `${heightMm - 0.4}mm`}>
      {#if paper.isDemo}<div class="demo" aria-hidden="true">DEMO</div>{/if}
      <header>
        {#if paper.logo}<img class="logo" src={paper.logo} alt="" />{/if}
        <div class="centre">
          <h1 class={{ long: paper.centreName.length > (paper.logo ? 16 : 24) }}>{paper.centreName}</h1>
          <p>{paper.address}</p>
        </div>
        <div class="about">
          <h2>{typeof title === 'string' ? title : title(blocks[page[0] ?? 0])}</h2>
          <p>{subtitle}</p>
        </div>
      </header>
      <div class="body">
        {#each page as index, place (index)}
          {const above = $derived(pages && place > 0 ? blocks[index - 1] : undefined)}
          <div class="block">{@render block(blocks[index] as Block, above)}</div>
        {/each}
      </div>
      <footer>
        <span class="legend">{legend}</span>
        <span>
          {[
            paper.isDemo && 'Demo: made-up data',
            reference,
            heightMm && `page ${pageIndex + 1} of ${pages?.length ?? 1}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </footer>
    </article>
  {/each}
</div>

<style>
  .pages {
    --ink: #000;
    --muted: #000;
    --line: #000;
    --warning: #000;
    /* A rem grows with the window, and the preview must show what will be printed. */
    --least-text: 10px;
    --text-xs: 10px;
    --text-sm: 13px;
    --text-md: 14px;
    --space-1: 4px;
    --space-3: 12px;
    --space-4: 16px;
    --space-2: 4px 8px;
    width: fit-content;
    color: #000;
    font-size: 12px;
  }
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    margin-bottom: var(--page-gap, 0);
    padding: 12mm 12.7mm 11mm;
    overflow: hidden;
    background: #fff;
  }
  .demo {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: rgb(0 0 0 / 9%);
    font-size: 190px;
    font-weight: 700;
    pointer-events: none;
    rotate: -30deg;
  }
  .roll .demo {
    font-size: 80px;
  }
  .page + .page {
    break-before: page;
  }
  header {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 24px;
    /* Room for a title of two lines, so that every page has the same room below. */
    min-height: 66px;
    padding-bottom: 7px;
    border-bottom: 3px solid;
    overflow-wrap: anywhere;
  }
  .logo {
    flex: none;
    max-width: 120px;
    max-height: 54px;
    margin-right: -12px;
  }
  .centre {
    flex: 1 1 auto;
  }
  h1 {
    font-size: 27px;
    line-height: 1.15;
  }
  h1.long {
    font-size: 18px;
  }
  h2 {
    font-size: 17px;
    line-height: 1.2;
  }
  .about {
    flex: none;
    max-width: 58%;
    text-align: right;
  }
  .body {
    flex: 1;
    min-height: 0;
  }
  .block {
    display: flow-root;
    padding-top: 16px;
  }
  .block :global(h3) {
    font-size: 14px;
  }
  footer {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    margin-top: 8px;
    padding-top: 6px;
    border-top: 1px solid;
    font-size: 10px;
    white-space: nowrap;
  }
  .legend {
    white-space: pre-wrap;
  }

  .roll .page {
    padding: 4mm 5mm 8mm;
  }
  .roll :is(header, footer) {
    flex-direction: column;
    align-items: center;
    gap: 6px;
    text-align: center;
  }
  .roll .logo {
    margin: 0;
  }
  .roll h1 {
    font-size: 18px;
  }
  .roll .about {
    max-width: none;
    text-align: center;
  }
  .roll .body {
    flex: none;
  }
</style>
