<!-- The keys, and under them the tools, which never move. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { settings } from '../settings.svelte';
  import type { Hints } from './hints.svelte';
  import type { OpenGame } from './open-game.svelte';
  import { SudokuInput } from './sudoku-input.svelte';
  import SudokuKeys from './SudokuKeys.svelte';
  import type { TakuzuInput } from './takuzu-input.svelte';
  import Tool from './Tool.svelte';
  import TrialKeys from './TrialKeys.svelte';

  interface Props {
    game: OpenGame;
    input: SudokuInput | TakuzuInput;
    hints: Hints;
  }

  const { game, input, hints }: Props = $props();
  const session = $derived(game.session);
</script>

<div class={['keys', { yields: hints.current, tall: session.clues.size > 18 }]} inert={game.paused}>
  {#if input instanceof SudokuInput}
    <SudokuKeys {input} {session} />
  {:else}
    <TrialKeys {input} {session} />
  {/if}
</div>
<div class="tools" inert={game.paused}>
  <Tool label="Undo" Icon={Undo} disabled={!session.done} onclick={() => game.undo()} />
  <Tool label="Redo" Icon={Redo} disabled={!session.undone} onclick={() => game.redo()} />
  {#if input instanceof SudokuInput}
    <Tool label="Erase" Icon={Eraser} onclick={() => input.erase()} />
    <Tool
      label="Notes"
      Icon={Pencil}
      pressed={input.mode === 'notes'}
      onclick={() => input.toggleMode('notes')}
    />
  {:else}
    <Tool label="Pencil" Icon={Pencil} pressed={input.pencil} onclick={() => input.press('p')} />
  {/if}
  {#if settings.current.showHints}
    <Tool label="Hint" Icon={Lightbulb} lit={!!hints.current} onclick={() => hints.ask()} />
  {/if}
</div>

<style>
  .keys {
    display: grid;
    gap: 6px;
  }

  .tools {
    display: flex;
    justify-content: space-around;
  }

  /* Where there is no room for both, a hint takes the keys' place. */
  @container (max-height: 350px) {
    .yields {
      display: none;
    }
  }

  @container (max-height: 440px) {
    .yields.tall,
    .yields :global(.chips) {
      display: none;
    }
  }

  @media (orientation: landscape) {
    @container (max-height: 560px) {
      .yields {
        display: none;
      }
    }
  }
</style>
