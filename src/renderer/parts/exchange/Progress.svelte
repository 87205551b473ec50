<script lang="ts">
  let { label, share }: { label: string; share: number } = $props()
</script>

<label class="row muted">
  {label}
  <progress value={share}></progress>
  <span aria-hidden="true">{Math.floor(share * 100)}%</span>
</label>

<style>
  progress {
    width: 12rem;
    height: 0.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  span {
    width: 2.5rem;
    font-variant-numeric: tabular-nums;
  }
</style>
