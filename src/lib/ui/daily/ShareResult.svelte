<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import type { SavedGame } from '../../play/saved-game';
  import { href } from '../links';
  import { shareText } from '../send';
  import { stored } from '../stored.svelte';
  import { recentResults } from './recent';
  import { winsText } from './share-text';
  import { today } from './today';

  const { date, wins }: { date: string; wins: readonly SavedGame[] } = $props();

  // Read ahead, since Safari shares only in the very task of the tap.
  const recent = stored(['games'], () => recentResults(today()));

  function share(): void {
    const streak = recent.value?.isKept(date) ? recent.value.streak(today()) : 0;
    void shareText(winsText(date, wins, streak, location.origin + href('/daily/')));
  }
</script>

<button class="button small" aria-label="Share result" disabled={!recent.loaded} onclick={share}>
  <Share size={16} /> Share
</button>
