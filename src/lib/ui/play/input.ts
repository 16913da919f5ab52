import type { Gestures } from '../board/gestures';
import type { Scene } from '../board/view';

/** How a game turns gestures and keys into edits. */
export interface GameInput {
  /** The cell that holds the board's focus. */
  cursor: number;
  readonly gestures: Gestures & { step?(cell: number, adding: boolean): void };
  /** What the input adds to the drawing of the board. */
  readonly scene: Pick<Scene, 'selected' | 'peers' | 'highlight'>;
  /** The keys, for the list that `?` shows. */
  readonly keys: readonly (readonly [keys: string, does: string])[];
  /** A symbol's key, or with EMPTY an erasing one. */
  type(value: number, shifted: boolean): void;
  /** Any other key, in lower case. Says whether it meant something. */
  press(key: string): boolean;
}
