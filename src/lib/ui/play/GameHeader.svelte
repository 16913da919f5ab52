<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pause from '@lucide/svelte/icons/pause';
  import { formatClock } from '../../play/clock';
  import JobsButton from '../jobs/JobsButton.svelte';
  import { href } from '../links';
  import { kindName } from '../names';
  import { settings } from '../settings.svelte';
  import Attention from '../shell/Attention.svelte';
  import type { OpenGame } from './open-game.svelte';

  const { game, onmenu }: { game: OpenGame; onmenu: () => void } = $props();
  const { rules, clues, finish } = $derived(game.session);
  const name = $derived(game.saved.daily ? `Daily ${rules.name}` : rules.name);
</script>

<svelte:head><title>{name} · Hence</title></svelte:head>

<header>
  <a class="icon-button" href={href('/')} aria-label="Home"><ChevronLeft size={22} /></a>
  <h1>{name} <span class="soft">{kindName(clues.size, game.saved.grade?.level)}</span></h1>
  <Attention inGame />
  <JobsButton />
  {#if settings.current.showClock}
    <span class="soft figures clock" role="timer">{formatClock(game.elapsed)}</span>
  {/if}
  <button
    class="icon-button"
    aria-label="Pause"
    aria-pressed={game.paused}
    disabled={!!finish}
    onclick={() => game.pause(!game.paused)}
  >
    <Pause size={18} />
  </button>
  <button class="icon-button" aria-label="Menu" onclick={onmenu}><Ellipsis size={20} /></button>
</header>

<style>
  header {
    display: flex;
    grid-area: header;
    align-items: center;
    min-width: 0;
    margin: 0 -6px;
  }

  .icon-button {
    width: 38px;
  }

  h1 {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
    min-width: 0;
    font-size: 0.9375rem;
    letter-spacing: 0;
    white-space: nowrap;
  }

  h1 .soft {
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .clock {
    min-width: 44px;
    text-align: right;
  }
</style>
