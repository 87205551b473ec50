<!-- @component The centre's logo, which is saved as soon as it is chosen. -->
<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image'
  import { centre } from '../../centre.svelte'
  import { attempt } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  // Sharp on paper at the size of a letterhead, and still light on a phone.
  const [maxWidthPx, maxHeightPx] = [480, 240]

  let input: HTMLInputElement

  async function asSmallPng(file: File): Promise<string> {
    const picture = await createImageBitmap(file)
    const scale = Math.min(1, maxWidthPx / picture.width, maxHeightPx / picture.height)
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)]
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const small = await createImageBitmap(picture, {
      resizeWidth: width,
      resizeHeight: height,
      resizeQuality: 'high',
    })
    canvas.getContext('2d')?.drawImage(small, 0, 0)
    return canvas.toDataURL('image/png')
  }

  async function onchange(): Promise<void> {
    const file = input.files?.[0]
    if (!file) return
    const logo = await asSmallPng(file).catch(() => null)
    input.value = ''
    if (!logo) toasts.warn(`${file.name} cannot be read as a picture. Choose a PNG, JPEG, GIF or WebP file.`)
    else if ((await attempt('settings.saveLogo', { logo })).ok) toasts.tell('Logo saved.')
  }

  async function remove(): Promise<void> {
    const { logo } = centre
    if (!(await attempt('settings.saveLogo', { logo: null })).ok) return
    toasts.tell('Logo removed.', { label: 'Undo', run: () => attempt('settings.saveLogo', { logo }) })
  }
</script>

<div class="row" data-transient>
  {#if centre.logo}<img src={centre.logo} alt="The logo" />{/if}
  <input
    type="file"
    hidden
    aria-label="Logo file"
    accept="image/png, image/jpeg, image/gif, image/webp"
    bind:this={input}
    {onchange}
  />
  <Button icon={ImageIcon} onclick={() => input.click()}>
    {centre.logo ? 'Change the logo…' : 'Choose a logo…'}
  </Button>
  {#if centre.logo}
    <Button onclick={remove}>Remove the logo</Button>
  {:else}
    <p class="muted">For every sheet, the overhead screen and the consoles.</p>
  {/if}
</div>

<style>
  img {
    max-width: 10rem;
    max-height: 3.5rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
