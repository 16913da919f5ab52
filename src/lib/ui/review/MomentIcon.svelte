<!-- Each kind of moment has a shape of its own, so colour never stands alone. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import type { Moment } from '../../play/review';

  const { kind, size = 18 }: { kind: Moment['kind']; size?: number } = $props();

  const LOOKS = {
    mistake: { Icon: X, colour: 'var(--danger)' },
    hint: { Icon: Lightbulb, colour: 'var(--accent)' },
    pause: { Icon: Hourglass, colour: 'var(--other)' },
  };
  const { Icon, colour } = $derived(LOOKS[kind]);
</script>

<Icon {size} color={colour} strokeWidth={2.4} />
