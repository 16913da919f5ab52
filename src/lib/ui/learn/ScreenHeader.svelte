<!-- The heading of a lesson that fills the screen, with a dot for each of its parts. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import JobsButton from '../jobs/JobsButton.svelte';

  interface Props {
    title: string;
    back: string;
    parts: readonly { done: boolean; current: boolean }[];
    /** What the dots say, in words. */
    progress: string;
  }

  const { title, back, parts, progress }: Props = $props();
</script>

<svelte:head><title>{title} · Hence</title></svelte:head>

<header>
  <a class="icon-button" href={back} aria-label="Back"><ChevronLeft size={22} /></a>
  <h1>{title}</h1>
  <JobsButton />
  <div role="img" aria-label={progress}>
    {#each parts as { done, current }, at (at)}<i class={{ done, current }}></i>{/each}
  </div>
</header>

<style>
  header,
  div {
    display: flex;
    align-items: center;
  }

  header {
    grid-area: header;
    min-width: 0;
    margin-left: -6px;
  }

  .icon-button {
    width: 38px;
  }

  h1 {
    flex: 1;
    font-size: 0.9375rem;
    letter-spacing: 0;
  }

  div {
    gap: 4px;
    padding: 0 4px 0 8px;
  }

  i {
    width: 7px;
    height: 7px;
    border: 1px solid var(--edge);
    border-radius: 4px;
    transition: width var(--quick);
  }

  .current {
    width: 16px;
    border-color: var(--accent);
  }

  .done {
    border-color: var(--reason);
    background: var(--reason);
  }
</style>
