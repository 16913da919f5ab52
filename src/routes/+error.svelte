<script lang="ts">
  import { page } from '$app/state';
  import Empty from '$lib/ui/kit/Empty.svelte';
  import { href } from '$lib/ui/links';
  import Page from '$lib/ui/shell/Page.svelte';

  const missing = $derived(page.status === 404);
</script>

<Page title={missing ? 'Not found' : 'Something went wrong'}>
  <Empty
    title={missing ? 'There is no page at this address' : 'This page could not be opened'}
    text={missing ? 'The link may be mistyped.' : 'Your games are safe. Try loading it again.'}
  >
    <a class="button primary" href={href('/')} data-sveltekit-reload>Go to the home page</a>
  </Empty>
</Page>
