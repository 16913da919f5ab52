import type { Task } from './task';

/** Tasks on their way to a thread. Copying an object costs about as much as solving a puzzle. */
export interface Parcel {
  readonly origin: string;
  /** Two numbers for each task: its line and its size; or 0 and 0 for the next of `others`. */
  readonly heads: Float64Array;
  /** The boards, end to end. */
  readonly cells: Uint8Array<ArrayBuffer>;
  readonly others: readonly Task[];
}

export function pack(tasks: readonly Task[], origin: string): Parcel {
  const heads = new Float64Array(2 * tasks.length);
  const boards: Uint8Array[] = [];
  const others: Task[] = [];
  let length = 0;
  tasks.forEach((task, at) => {
    if (typeof task === 'number' || !task.ok || task.note) return void others.push(task);
    heads[2 * at] = task.line;
    heads[2 * at + 1] = task.board.size;
    boards.push(task.board.cells);
    length += task.board.cells.length;
  });
  const cells = new Uint8Array(length);
  let start = 0;
  for (const board of boards) {
    cells.set(board, start);
    start += board.length;
  }
  return { origin, heads, cells, others };
}

export function unpack({ heads, cells, others }: Parcel): Task[] {
  const tasks: Task[] = [];
  for (let at = 0, start = 0, other = 0; at < heads.length; at += 2) {
    const size = heads[at + 1] | 0;
    if (size === 0) tasks.push(others[other++]);
    else {
      const board = { size, cells: cells.subarray(start, (start += size * size)) };
      tasks.push({ ok: true, board, line: heads[at] });
    }
  }
  return tasks;
}
