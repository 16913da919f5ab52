<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import { href } from '../links';
  import { installation } from '../shell/installation.svelte';
</script>

{#if installation.way === 'prompt'}
  <div class="row">
    <button class="button primary" onclick={() => installation.install()}>Install Hence</button>
  </div>
{:else if installation.way === 'ios'}
  <ol class="stack">
    <li>Tap <Share size={16} /> <strong>Share</strong> in the browser's toolbar or menu.</li>
    <li>Choose <strong>Add to Home Screen</strong>, then <strong>Add</strong>.</li>
  </ol>
  <p class="soft">
    Safari erases a site's data after seven days without a visit, but never an installed app's. The
    installed app starts empty: <a href={href('/settings/#backup')}>make a backup</a> here, and restore
    it there.
  </p>
{:else}
  <p class="soft">
    Look in your browser's menu for “Install”, “Add to Home screen” or “Add to Dock”. If it has
    none, Hence works the same in a tab.
  </p>
{/if}

<style>
  ol {
    --gap: 6px;
    margin: 0;
    padding-left: 22px;
  }

  strong {
    font-weight: 600;
  }

  li :global(svg) {
    vertical-align: -2px;
  }
</style>
