<!-- The sign for "hence". -->
<script lang="ts">
  const { size }: { size: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" fill="var(--accent)" aria-hidden="true">
  <circle cx="12" cy="6" r="3.4" />
  <circle cx="5" cy="18" r="3.4" />
  <circle cx="19" cy="18" r="3.4" />
</svg>
