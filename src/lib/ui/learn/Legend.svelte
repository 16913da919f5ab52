<!-- What the marks on a board mean. It lists only those that the board shows. -->
<script lang="ts">
  import type { BoardView, CellView } from '../board/view';

  const { view, family }: { view: BoardView; family: string } = $props();

  /** What a family's second kind of mark stands for. */
  const SECOND_ROLES: Readonly<Record<string, string>> = {
    'Boxes and lines': 'Shut out',
    'Pairs, triples and quads': 'Shut out',
    Fish: 'The fin',
    'Only one solution': 'Other candidates',
  };

  const has = (test: (cell: CellView) => unknown): boolean => view.cells.some(test);
  const ruled = $derived(view.game === 'sudoku');
  const chained = $derived(view.arrows.length > 0);
  const entries = $derived(
    (
      [
        ['area', 'Where to look', has((cell) => cell.shade === 'area' && !cell.value)],
        ['acts', 'Where it acts', ruled && has((cell) => cell.shade === 'target-area')],
        ['ring', 'The reason', has((cell) => cell.role === 'reason' && cell.value)],
        [
          'marked',
          chained ? 'True in the chain' : 'The pattern',
          ruled && has((cell) => cell.marked && !cell.placing),
        ],
        [
          'other',
          chained ? 'False in the chain' : (SECOND_ROLES[family] ?? 'Its other part'),
          ruled && has((c) => c.otherMarked),
        ],
        ['supposed', 'Only supposed', !ruled && has((cell) => cell.marked | cell.otherMarked)],
        ['struck', 'Ruled out', ruled && has((cell) => cell.struck)],
        ['target', 'The result', has((cell) => cell.placing)],
      ] as const
    ).filter(([, , shown]) => shown),
  );
</script>

<ul aria-hidden="true">
  {#each entries as [look, meaning] (look)}<li><i class={look}></i>{meaning}</li>{/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  ul {
    flex-wrap: wrap;
    gap: 2px 14px;
    margin: 8px 0 0;
    padding: 0;
    color: var(--soft);
    font-size: 0.75rem;
  }

  i {
    display: grid;
    align-items: center;
    width: 12px;
    height: 12px;
    border-radius: 3px;
  }

  .area {
    border: 1px solid var(--reason);
    background: var(--reason-tint);
  }

  .acts {
    border: 1px solid var(--accent);
    background: var(--accent-tint);
  }

  .ring {
    border: 2px solid var(--reason);
    border-radius: 50%;
  }

  .marked {
    border-radius: 50%;
    background: var(--reason);
  }

  .other {
    background: var(--other);
  }

  .supposed {
    border: 2px dashed var(--blue);
  }

  .struck {
    border-radius: 50%;
    background: var(--danger);
  }

  .struck::before {
    content: '';
    margin: 0 2px;
    border-top: 1.5px solid var(--card);
  }

  .target {
    border: 2px solid var(--ink);
  }
</style>
