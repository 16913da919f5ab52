<script lang="ts">
  import type { Settings } from '../../play/settings';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import { settings } from '../settings.svelte';

  type Flag = {
    [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
  }[keyof Settings];
  type Row = readonly [name: Flag, label: string, detail?: string];

  const AIDS: readonly Row[] = [
    ['showHints', 'Hint button'],
    ['showCounts', 'Counts', 'Digits left to place, and tiles left in each line'],
    ['highlightDigit', 'Highlight the chosen digit', 'Everywhere, in notes too'],
    ['highlightPeers', 'Shade the row, column and box'],
    ['clearNotes', 'Clear notes as you go', "Placing a digit takes it out of its peers' notes"],
    ['offerFinish', 'Offer to finish an obvious ending'],
  ];

  const HABITS: readonly Row[] = [
    ['showClock', 'Show the clock', 'It still runs when hidden'],
    ['digitFirst', 'Digit first', 'Choose a digit, then tap the cells for it'],
    ['shortcuts', 'Keys work anywhere on the page', 'Otherwise only while the board has the focus'],
    ...('wakeLock' in navigator ? [['keepAwake', 'Keep the screen awake'] as const] : []),
    ...('vibrate' in navigator ? [['vibrate', 'Vibrate on a win'] as const] : []),
  ];
</script>

{#snippet switches(rows: readonly Row[])}
  {#each rows as [name, label, detail] (name)}
    <Switch
      {label}
      {detail}
      checked={settings.current[name]}
      onchange={(on) => settings.set(name, on)}
    />
  {/each}
{/snippet}

<section class="stack">
  <h2>Playing</h2>
  <div class="card stack">
    <Choice
      label="Theme"
      options={[
        { value: 'system', label: 'System' },
        { value: 'light', label: 'Light' },
        { value: 'dark', label: 'Dark' },
      ] as const}
      value={settings.current.theme}
      onchange={(theme) => settings.set('theme', theme)}
    />
    {@render switches(HABITS)}
  </div>
</section>

<section class="stack">
  <h2>Aids</h2>
  <div class="card stack">
    <Choice
      label="Mark mistakes"
      options={[
        { value: 'off', label: 'Off' },
        { value: 'rules', label: 'Broken rules' },
        { value: 'solution', label: 'Against the solution' },
      ] as const}
      value={settings.current.mistakes}
      onchange={(mistakes) => settings.set('mistakes', mistakes)}
    />
    {@render switches(AIDS)}
  </div>
</section>
