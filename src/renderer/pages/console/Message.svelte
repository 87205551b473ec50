<!-- @component A page that only says something. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte'

  let {
    icon: Icon,
    title,
    children,
  }: { icon: Component<{ size?: string }>; title: string; children: Snippet } = $props()
</script>

<div class="message">
  <span><Icon size="2.75em" /></span>
  <h1>{title}</h1>
  <div class="muted">{@render children()}</div>
</div>

<style>
  .message {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 1.25em;
    background: var(--page);
    font-size: max(1.125rem, 3.2vmin);
    text-align: center;
  }
  span {
    display: flex;
    margin-bottom: 0.5em;
    padding: 1.1em;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  h1 {
    font-size: 1.55em;
    line-height: 1.15;
  }
</style>
