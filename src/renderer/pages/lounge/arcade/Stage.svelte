<!-- @component Draws a scene over the whole of its positioned parent, in a player's colour. -->
<script lang="ts">
  import { drawScene } from './drawing/draw-scene'
  import type { Scene } from './drawing/scene'

  let { scene, player }: { scene: Scene; player: number } = $props()

  /** More pixels than this cost the desk more than they give the picture. */
  const mostRows = 1000

  let canvas: HTMLCanvasElement
  let width = $state(0)
  let height = $state(0)
  const density = $derived(Math.min(devicePixelRatio, mostRows / height))
  const colour = $derived(getComputedStyle(document.body).getPropertyValue(`--bowler-${player}`))

  $effect(() => {
    const pen = canvas.getContext('2d', { alpha: false })
    if (pen && width > 0 && height > 0) drawScene(pen, scene, colour)
  })
</script>

<canvas
  bind:this={canvas}
  bind:clientWidth={width}
  bind:clientHeight={height}
  width={Math.round(width * density)}
  height={Math.round(height * density)}
  aria-hidden="true"
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
