<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { cellOf } from '../board/gestures';
  import Working from '../kit/Working.svelte';
  import { settings } from '../settings.svelte';
  import ShareSheet from '../share/ShareSheet.svelte';
  import Page from '../shell/Page.svelte';
  import Actions from './Actions.svelte';
  import BoardKind from './BoardKind.svelte';
  import type { Draft } from './draft.svelte';
  import EntryKeys from './EntryKeys.svelte';
  import Finding from './Finding.svelte';
  import Inlets from './Inlets.svelte';
  import type { Intake } from './intake.svelte';
  import Offers from './Offers.svelte';
  import Player from './Player.svelte';
  import ReadReport from './ReadReport.svelte';
  import SaveForm from './SaveForm.svelte';
  import { draftView, solvedView } from './solve-view';
  import SolveLayout from './SolveLayout.svelte';
  import { Solver } from './solver.svelte';
  import StepCard from './StepCard.svelte';
  import TextBox from './TextBox.svelte';
  import { historyKey, tapCell, typeKey } from './typing';

  const props: { draft: Draft; intake: Intake } = $props();
  const { draft, intake } = untrack(() => props);

  const solver = $derived(new Solver(draft.link));
  const { playback, isShowing } = $derived(solver);
  const view = $derived(isShowing ? solvedView(solver) : draftView(solver, draft.cursor));
  let isSharing = $state(false);
  let board: Board;
  let layout: SolveLayout;
  let textBox: TextBox;

  $effect(() => solver.follow());
  $effect(() => {
    if (intake.hasFailed) untrack(() => solver.hide());
  });

  async function solve(watching: boolean): Promise<void> {
    await intake.settled();
    if (intake.hasFailed) return;
    solver.solve(watching);
    if (watching) layout.showBoard();
  }

  function goTo(cell: number): void {
    draft.cursor = cell;
    board.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    if (target.closest('textarea, input[type="text"], dialog')) return;
    const onBoard = cellOf(target) !== undefined;
    // The cursor shows on arrival, so typing must work before the board has been touched.
    const types =
      onBoard || (target === document.body && event.key !== ' ' && settings.current.shortcuts);
    if (isShowing) {
      if (!onBoard || event.key !== ' ') return;
      playback.toggle();
    } else if (!historyKey(draft, event) && !(types && typeKey(draft, event))) return;
    event.preventDefault();
    if (types) board.focus();
  }
</script>

<svelte:window {onkeydown} />
<Inlets {intake} />

<Page title="Solve" wide>
  {#snippet actions()}
    <button
      class="icon-button"
      aria-label="Share or print"
      disabled={draft.isEmpty}
      onclick={() => (isSharing = true)}
    >
      <Share size={20} />
    </button>
  {/snippet}
  <SolveLayout bind:this={layout}>
    {#snippet kind()}<BoardKind {draft} />{/snippet}
    {#snippet main()}
      <Board
        bind:this={board}
        bind:cursor={draft.cursor}
        {view}
        tap={(cell) => (isShowing ? (draft.cursor = cell) : tapCell(draft, cell))}
        hold={isShowing || view.game === 'sudoku' ? undefined : (at) => tapCell(draft, at, true)}
      />
    {/snippet}
    {#snippet panel()}
      {#if isShowing}
        <Player {playback} growing={!solver.hasAllSteps} />
      {:else}
        <EntryKeys {draft} />
      {/if}
      <div class={{ later: isShowing && playback.step }}>
        <Actions {solver} {intake} onsolve={solve} />
      </div>
      <div class="card stack">
        <!-- Steps that play by themselves would drown a screen reader. -->
        <div
          class="status stack"
          role="status"
          aria-live={isShowing && playback.playing ? 'off' : 'polite'}
        >
          {#if isShowing && playback.step}
            <StepCard game={view.game} step={playback.step} {playback} />
          {:else if isShowing && playback.playing}
            <Working label="Looking for the next step" />
          {:else}
            {#each intake.reports as report, at (at)}
              <ReadReport {report} onfind={(line) => textBox.find(line)} />
            {/each}
            {#if intake.doing}
              <Working label={intake.doing} />
            {:else if !intake.hasFailed}
              <Finding {solver} />
            {/if}
          {/if}
        </div>
        {#if intake.canSaveText && !playback.step}<SaveForm {intake} />{/if}
        {#if !intake.hasFailed}
          <Offers {solver} {draft} ongo={goTo} />
        {:else if !draft.isEmpty}
          <div>
            <button class="button small" onclick={() => intake.dismiss()}>
              Use the board as it is
            </button>
          </div>
        {/if}
      </div>
      <div class="later">
        <TextBox bind:this={textBox} {intake} oninput={() => solver.hide()} />
      </div>
    {/snippet}
  </SolveLayout>
</Page>

{#if isSharing}
  {const { game, clues } = $derived(solver.lines)}
  <ShareSheet
    puzzle={{ game, clues, grade: solver.grade, solution: solver.solution }}
    position={draft.link}
    onclose={() => (isSharing = false)}
  />
{/if}

<style>
  .card {
    padding: 12px 14px;
  }

  .status {
    --gap: 6px;
    min-height: 44px;
    align-content: center;
    font-size: 0.9375rem;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }

  /* On a phone, a step's words must fit on the screen together with its board. */
  @media (orientation: portrait) {
    .later {
      order: 1;
    }
  }

  .status :global(h2) {
    font-size: inherit;
  }
</style>
