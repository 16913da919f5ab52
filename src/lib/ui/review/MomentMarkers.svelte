<!-- The moments along a timeline. Where they crowd, the gravest stands for the rest. -->
<script lang="ts">
  import type { Moment } from '../../play/review';
  import MomentIcon from './MomentIcon.svelte';

  const { moments, length }: { moments: readonly Moment[]; length: number } = $props();

  const LEAST_GAP = 1 / 24;

  const shown = $derived.by(() => {
    const kept: Moment[] = [];
    for (const kind of ['mistake', 'hint', 'pause']) {
      for (const moment of moments.filter((each) => each.kind === kind)) {
        const isClear = kept.every(({ at }) => Math.abs(at - moment.at) > length * LEAST_GAP);
        if (isClear) kept.push(moment);
      }
    }
    return kept;
  });
</script>

{#each shown as moment (moment)}
  <span style:left="{(100 * moment.at) / length}%">
    <MomentIcon kind={moment.kind} size={14} />
  </span>
{/each}

<style>
  span {
    position: absolute;
    bottom: 0;
    display: flex;
    translate: -50%;
  }
</style>
