<!-- @component A table of league figures, for the screen and for paper. Cells are numbers unless marked `words`. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    /** Columns keep the widths of their headings, so that tables side by side line up. */
    fixed?: boolean
    ruled?: boolean
    children: Snippet
  }

  let { label, fixed = false, ruled = false, children }: Props = $props()
</script>

<table aria-label={label} class={{ fixed, ruled }}>{@render children()}</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  table :global {
    :is(th, td) {
      height: var(--row, 2.2em);
      padding: 0 0.45em;
      border-bottom: var(--hairline, 1px solid var(--line));
      font-weight: 400;
      text-align: right;
      white-space: nowrap;
    }
    thead th {
      height: 1.9em;
      border-bottom: 1px solid var(--line);
      color: var(--muted);
      font-size: 0.85em;
      font-weight: 600;
    }
    .words {
      font-variant-numeric: normal;
      line-height: 1.15;
      overflow-wrap: anywhere;
      text-align: left;
      white-space: normal;
    }
    .strong {
      font-weight: 700;
    }
    small {
      color: var(--muted);
      font-size: 0.8em;
      font-weight: 400;
    }
  }
  .fixed,
  .ruled {
    table-layout: fixed;
  }
  .ruled :global {
    :is(th, td):not(.words) {
      padding: 0;
      text-align: center;
    }
    :is(tbody, tfoot) :is(th, td) {
      border: 1px solid var(--line);
    }
  }
</style>
