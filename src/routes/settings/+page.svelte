<script lang="ts">
  import PlaySettings from '$lib/ui/settings/PlaySettings.svelte';
  import Page from '$lib/ui/shell/Page.svelte';
</script>

<Page title="Settings">
  <PlaySettings />
</Page>
