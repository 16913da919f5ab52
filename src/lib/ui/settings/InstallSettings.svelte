<script lang="ts">
  import { installation } from '../shell/installation.svelte';
  import HowToInstall from './HowToInstall.svelte';
</script>

<section class="stack">
  <h2>Installation</h2>
  <div class="card stack">
    {#if installation.installed}
      <p>Hence is installed on this device.</p>
    {:else}
      <p>Installed, Hence opens from your home screen and fills the screen.</p>
      <HowToInstall />
    {/if}
  </div>
</section>
