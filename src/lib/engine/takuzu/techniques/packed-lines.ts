import { allLines, lineCells } from '../../core/board';
import { BLUE, RED } from '../colours';
import { CLOSED_SHIFT, SCAN_STATES, scanCell } from '../line-stretches';

/*
 * Every row and then every column lies in one array of slots, with walls between them:
 *
 *   # # # # R . . B B . # # . B R . . . # # …
 *           row 1           row 2
 *
 * Each four slots are also kept as one byte, a quad, two bits each with the first slot lowest:
 * 00 empty, 01 red, 10 blue, 11 wall. So one line fits another when its bits are a subset.
 */
const WALL = 3;
const QUAD = 4;

interface Layout {
  readonly stride: number;
  /** A cell's slot in its row is at 2 × cell, and its slot in its column next. */
  readonly slotsOfCell: Uint16Array;
  readonly cellOfSlot: Uint16Array;
  readonly lineOfSlot: Uint8Array;
  readonly emptyTiles: Uint8Array;
  readonly emptyQuads: Uint8Array;
}

const layouts = new Map<number, Layout>();

function makeLayout(size: number): Layout {
  const stride = QUAD * Math.ceil((size + 2) / QUAD);
  const slots = QUAD + 2 * size * stride;
  const layout = {
    stride,
    slotsOfCell: new Uint16Array(2 * size * size),
    cellOfSlot: new Uint16Array(slots),
    lineOfSlot: new Uint8Array(slots),
    emptyTiles: new Uint8Array(slots).fill(WALL),
    emptyQuads: new Uint8Array(slots / QUAD).fill(0xff),
  };
  allLines(size).forEach((unit, line) => {
    lineCells(unit, size).forEach((cell, place) => {
      const slot = QUAD + line * stride + place;
      layout.slotsOfCell[2 * cell + (unit.kind === 'row' ? 0 : 1)] = slot;
      layout.cellOfSlot[slot] = cell;
      layout.lineOfSlot[slot] = line;
      layout.emptyTiles[slot] ^= WALL;
      layout.emptyQuads[slot >> 2] ^= WALL << (2 * (slot & 3));
    });
  });
  layouts.set(size, layout);
  return layout;
}

/** The scan for stretches, a quad at a time: its next state, with the number closed above it. */
function quadScan(colour: number): Uint8Array {
  return Uint8Array.from({ length: SCAN_STATES << 8 }, (_, index) => {
    let state = index >> 8;
    let closed = 0;
    for (let shift = 0; shift < 8; shift += 2) {
      state = scanCell(state, (index >> shift) & 3, colour);
      closed += state >> CLOSED_SHIFT;
    }
    return (closed << CLOSED_SHIFT) | (state % SCAN_STATES);
  });
}

let quadScans: readonly Uint8Array[] | undefined;

/** The lines of a changing board, laid out so that they are quick to count and compare. */
export class PackedLines {
  readonly layout: Layout;
  readonly tiles: Uint8Array;
  private readonly quads: Uint8Array;
  private readonly quadsPerLine: number;
  /** The tiles that a line still needs, at 2 × line for red and next for blue. */
  private readonly needs: Int8Array;
  private readonly views: Uint8Array[];
  private readonly scans = (quadScans ??= [quadScan(RED), quadScan(BLUE)]);

  constructor(size: number) {
    this.layout = layouts.get(size) ?? makeLayout(size);
    this.tiles = this.layout.emptyTiles.slice();
    this.quads = this.layout.emptyQuads.slice();
    this.quadsPerLine = Math.ceil(size / QUAD);
    this.needs = new Int8Array(4 * size).fill(size / 2);
    this.views = Array.from({ length: 2 * size }, (_, line) =>
      this.tiles.subarray(this.start(line), this.start(line) + size),
    );
  }

  /** Adds a tile to its row and column (`change` is 1), or takes it out again (-1). */
  toggle(cell: number, colour: number, change: number): void {
    const { slotsOfCell, lineOfSlot } = this.layout;
    for (let side = 0; side < 2; side++) {
      const slot = slotsOfCell[2 * cell + side];
      this.tiles[slot] ^= colour;
      this.quads[slot >> 2] ^= colour << (2 * (slot & 3));
      this.needs[2 * lineOfSlot[slot] + colour - RED] -= change;
    }
  }

  /** The slot of a line's first place. */
  start(line: number): number {
    return QUAD + line * this.layout.stride;
  }

  view(line: number): Uint8Array {
    return this.views[line];
  }

  left(line: number, colour: number): number {
    return this.needs[2 * line + colour - RED];
  }

  gaps(line: number): number {
    return this.needs[2 * line] + this.needs[2 * line + 1];
  }

  countStretches(line: number, colour: number): number {
    const { quads } = this;
    const scan = this.scans[colour - RED];
    const first = this.start(line) >> 2;
    let count = 0;
    for (let quad = first, state = 0; quad < first + this.quadsPerLine; quad++) {
      const next = scan[(state << 8) | quads[quad]];
      count += next >> CLOSED_SHIFT;
      state = next & (SCAN_STATES - 1);
    }
    return count;
  }

  /** Whether every tile of one line is in the same place in the other. */
  fits(line: number, other: number): boolean {
    const { quads } = this;
    const own = this.start(line) >> 2;
    const theirs = this.start(other) >> 2;
    for (let quad = 0; quad < this.quadsPerLine; quad++) {
      if ((quads[own + quad] & ~quads[theirs + quad]) !== 0) return false;
    }
    return true;
  }
}
