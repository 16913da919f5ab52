<!-- The lines of a sheet: buttons and links, each with an icon. `danger` marks one that deletes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    margin: 0 -10px;
  }

  div > :global(:is(a, button)) {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 46px;
    padding: 0 10px;
    border-radius: var(--radius-small);
    color: inherit;
    text-align: left;
    text-decoration: none;
  }

  div > :global(:is(a, button):hover:not(:disabled)) {
    background: var(--well);
  }

  div :global(svg) {
    color: var(--soft);
  }

  div > :global(button.danger),
  div :global(.danger svg) {
    color: var(--danger);
  }
</style>
