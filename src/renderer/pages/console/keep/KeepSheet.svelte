<!-- @component The squad's sheet, ready to be saved on the phone. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import ImageIcon from '@lucide/svelte/icons/image'
  import { desk, fetchLogo } from '../link/desk.svelte'
  import { isDemo } from '../link/dial'
  import { filesOf } from './files'

  let { squadId }: { squadId: number } = $props()

  interface Made {
    readonly name: string
    readonly about: string
    readonly picture: string
    readonly pdf: string
  }

  let made = $state.raw<Made | null>(null)
  let problem = $state<string | null>(null)

  /** A `data:` address can be kept by a long press in any browser, which a `blob:` cannot. */
  const addressOf = (blob: Blob): Promise<string> =>
    new Promise((resolve) => {
      const reader = new FileReader()
      reader.onload = () => resolve(reader.result as string)
      reader.readAsDataURL(blob)
    })

  async function make(id: number): Promise<void> {
    const answer = await desk.query('device.sheet', { squadId: id })
    const sheet = answer.ok && answer.value.games.length > 0 ? answer.value : null
    problem = sheet ? null : answer.ok ? 'There are no scores on this sheet.' : answer.message
    if (!sheet) return
    const { picture, pdf } = await filesOf(sheet, await fetchLogo())
    const scores = sheet.games.map(
      ({ number, lines }) =>
        `Game ${number}: ${lines.map(({ name, total }) => `${name} ${total}`).join(', ')}`,
    )
    made = {
      name: `Bowling sheet ${sheet.number}`,
      about: scores.join('. '),
      picture: await addressOf(picture),
      pdf: URL.createObjectURL(pdf),
    }
  }

  const isOnline = $derived(desk.state.isOnline)
  $effect(() => {
    if (isOnline)
      make(squadId).catch(() => (problem = 'This browser cannot draw the sheet. The desk can print it.'))
  })
  $effect(() => {
    const address = made?.pdf
    // Later, since a download may still be reading it.
    return () => address && setTimeout(() => URL.revokeObjectURL(address), 60_000)
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="paper" role="region" aria-label="Sheet" tabindex="0">
  {#if made}<img src={made.picture} alt={made.about} />{:else}<p class="muted">
      {problem ?? 'Drawing your sheet…'}
    </p>{/if}
</div>
{#if isDemo}
  <p class="muted">A real phone saves this as a picture or a PDF.</p>
{:else if made}
  <a class="action primary" href={made.picture} download="{made.name}.png"><ImageIcon /> Save as a picture</a>
  <a class="action" href={made.pdf} download="{made.name}.pdf"><FileText /> Save as a PDF</a>
{/if}

<style>
  .paper {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  img {
    width: 100%;
    margin: auto 0;
    border-radius: var(--radius);
  }
  p {
    margin: auto;
    text-align: center;
  }
</style>
