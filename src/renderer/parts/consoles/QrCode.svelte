<!-- @component A QR code, as wide as its parent. It is black on white in any theme, as cameras expect. -->
<script lang="ts">
  import { encode } from 'uqr'

  let { text, label }: { text: string; label: string } = $props()

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }))
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  )
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 4%;
  }
</style>
