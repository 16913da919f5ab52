<script lang="ts">
  import MakeBackup from './MakeBackup.svelte';
  import RestoreSheet from './RestoreSheet.svelte';

  let picker: HTMLInputElement;
  let file = $state.raw<File>();

  function pick(): void {
    file = picker.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    picker.value = '';
  }
</script>

<section class="stack" id="backup">
  <h2>Backup</h2>
  <div class="card stack">
    <p>
      One file holds your games, dailies, collections and settings. Restore it on another device to
      carry on there.
    </p>
    <MakeBackup>
      <button class="button" onclick={() => picker.click()}>Restore a backup</button>
    </MakeBackup>
    <input bind:this={picker} type="file" aria-label="Backup file" hidden onchange={pick} />
  </div>
</section>

{#if file}{#key file}<RestoreSheet {file} onclose={() => (file = undefined)} />{/key}{/if}
