<script lang="ts">
  import type { TargetView } from '../../../main/features/lanes'
  import { counted } from '../../../shared/wording'
  import KeyGrid from './KeyGrid.svelte'
  import PinDeck from './PinDeck.svelte'

  interface Props {
    target: TargetView
    marked: readonly number[]
    onmark: (pin: number) => void
    onkey: (key: string) => void
  }

  let { target, marked, onmark, onkey }: Props = $props()

  const isFivePin = $derived(target.pinValues.length === 5)
</script>

<header>
  <div class="island">
    <h2 class="clip">{target.name}</h2>
    <p class="muted clip">
      Frame {target.frame + 1} · ball {target.position + 1} · {counted(
        target.standing,
        isFivePin ? 'point' : 'pin',
      )} standing
    </p>
  </div>
</header>
<PinDeck {target} {marked} {onmark} {onkey} />
<KeyGrid {target} layout="desk" {onkey} />

<style>
  .island {
    height: 2.7rem;
  }
</style>
