<script lang="ts">
  /* global APP_VERSION */
  import { offline } from '../shell/offline.svelte';
  import Fact from './Fact.svelte';

  let reached = $state<boolean>();

  const news = $derived.by(() => {
    if (offline.hasUpdate) return 'A new version is ready. Your games are kept.';
    if (reached === undefined) return '';
    if (offline.isDownloading) return 'Downloading a new version…';
    return reached ? 'No newer version is ready.' : 'The site could not be reached.';
  });
</script>

<section class="stack">
  <h2>About</h2>
  <div class="card stack">
    <dl class="stack">
      <Fact name="Version" value={APP_VERSION}>
        <p aria-live="polite">{news}</p>
        {#if offline.hasUpdate}
          <button class="button small primary" onclick={() => offline.update()}>Update now</button>
        {:else if offline.ready}
          <button class="button small" onclick={async () => (reached = await offline.check())}>
            Check for a new version
          </button>
        {/if}
      </Fact>
      <Fact name="Licence" value="MIT" />
    </dl>
    <p class="soft">
      The red and blue puzzle follows the game 0h h1, by Q42. The typeface is Inter (SIL Open Font
      License), and the icons are Lucide's (ISC).
    </p>
    <p class="soft">Hence has no accounts, adverts or tracking, and sends nothing anywhere.</p>
  </div>
</section>
