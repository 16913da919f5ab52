<script lang="ts">
  import Empty from '$lib/ui/kit/Empty.svelte';
  import { href } from '$lib/ui/links';
  import { keepOrder, lastOrder, type PrintOptions } from '$lib/ui/print/print-order';
  import Printout from '$lib/ui/print/Printout.svelte';
  import Page from '$lib/ui/shell/Page.svelte';

  let order = $state.raw(lastOrder());

  function change(options: PrintOptions): void {
    if (order) keepOrder((order = { ...order, ...options }));
  }
</script>

<Page title="Print" back={order?.back}>
  {#if order}
    <Printout {order} onchange={change} />
  {:else}
    <Empty
      title="Nothing to print"
      text="Choose Print in a collection, or when you share a puzzle."
    >
      <a class="button primary" href={href('/library/')}>Open the library</a>
    </Empty>
  {/if}
</Page>
