// The rules, which are Parsmith's own C++. ../module/exports.cpp is the other side.
import type { Kind, Level, Skin } from './pack';

export interface Status {
  won: boolean;
  lost: boolean;
  cost: number;
  canUndo: boolean;
  isSolid: boolean;
  isHolding: boolean;
  /** Since it was last asked for, as are the next two. */
  moves: string[];
  blocked: boolean;
  remark: string;
  /** How many of each tool are left, if there is a limit. */
  stocks: (number | null)[];
  cursor: [number, number] | null;
}

export interface About {
  folds: boolean;
  playsByKeys: boolean;
  /** So many of the legend's first entries are tools. */
  tools: number;
  legend: { label: string; help: string }[];
}

/** Places are in the canvas's own pixels. */
export interface Controls {
  resize(width: number, height: number): void;
  unfold(unfolded: boolean): void;
  zoom(factor: number, x: number, y: number, shiftX: number, shiftY: number): void;
  advance(seconds: number): number;
  press(x: number, y: number, removing: boolean): void;
  pointAt(x: number, y: number): void;
  release(): void;
  cancel(): void;
  pickTool(index: number): void;
  pressKey(key: number): void;
  undo(): void;
  restart(): void;
}

interface Exports extends Controls {
  memory: WebAssembly.Memory;
  _initialize(): void;
  textIn(bytes: number): number;
  addKind(number: number): void;
  addPicture(): void;
  addColour(rgb: number): void;
  drawPortrait(kind: number, side: number): number;
  openLevel(kind: number): number;
  status(): number;
  draw(): number;
  drawLegend(index: number, side: number): number;
  playAgain(): void;
}

function importsFor(memory: () => DataView): WebAssembly.Imports {
  const NOT_SUPPORTED = 58;
  const system: Record<string, (...values: never[]) => number> = {
    clock_time_get: (_clock: number, _precision: bigint, out: number) => {
      memory().setBigUint64(out, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_sizes_get: (count: number, bytes: number) => {
      for (const out of [count, bytes]) memory().setUint32(out, 0, true);
      return 0;
    },
  };
  const letter = String.fromCodePoint;
  return {
    wasi_snapshot_preview1: new Proxy(system, { get: (known, name: string) => known[name] ?? (() => NOT_SUPPORTED) }),
    env: {
      lowerCaseOf: (code: number) => letter(code).toLowerCase().codePointAt(0),
      isLetterOrNumber: (code: number) => /[\p{L}\p{N}]/u.test(letter(code)),
      isSpace: (code: number) => /\p{Zs}/u.test(letter(code)),
    },
  };
}

export class Rules {
  readonly controls: Controls;
  private readonly module: Exports;
  private readonly kinds: Kind[];
  private readonly loaded = new Set<number>();

  private constructor(module: Exports, kinds: Kind[]) {
    this.controls = module;
    this.module = module;
    this.kinds = kinds;
  }

  static async load(bytes: ArrayBuffer, kinds: Kind[], skin: Skin): Promise<Rules> {
    const { instance } = await WebAssembly.instantiate(
      bytes,
      importsFor(() => new DataView(module.memory.buffer)),
    );
    const module: Exports = instance.exports as unknown as Exports;
    module._initialize();
    const rules = new Rules(module, kinds);
    for (const { slot } of skin.pictures) rules.give(slot).addPicture();
    for (const [slot, rgb] of Object.entries(skin.slotColours)) rules.give(slot).addColour(rgb);
    return rules;
  }

  open(level: Level): About {
    return this.json(this.giveLevel(level).openLevel(level.kind)) as About;
  }

  status(): Status {
    return this.json(this.module.status()) as Status;
  }

  /** One of a record's events. */
  playAgain(action: string): void {
    if (action === 'undo') this.module.undo();
    else if (action === 'restart') this.module.restart();
    else if (action !== 'skip') this.give(action).playAgain();
  }

  // Each of these lists is good until the next call.
  draw(): Float32Array {
    return this.list(this.module.draw());
  }

  drawLegend(index: number, side: number): Float32Array {
    return this.list(this.module.drawLegend(index, side));
  }

  drawPortrait(level: Level, side: number): Float32Array {
    return this.list(this.giveLevel(level).drawPortrait(level.kind, side));
  }

  private give(text: string): Exports {
    const bytes = new TextEncoder().encode(text);
    const at = this.module.textIn(bytes.length);
    new Uint8Array(this.module.memory.buffer).set(bytes, at);
    return this.module;
  }

  private giveLevel(level: Level): Exports {
    const { id, rules } = this.kinds[level.kind];
    if (!this.loaded.has(level.kind)) this.give(`${id}\n${rules}`).addKind(level.kind);
    this.loaded.add(level.kind);
    return this.give(level.board);
  }

  private json(at: number): unknown {
    const bytes = new Uint8Array(this.module.memory.buffer, at);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }

  private list(at: number): Float32Array {
    const [length] = new Float32Array(this.module.memory.buffer, at, 1);
    return new Float32Array(this.module.memory.buffer, at + 4, length - 1);
  }
}
