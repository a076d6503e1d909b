// The canvas of the level in play, with its pointer.
import { box, make } from './dom';
import type { Game } from './game';
import type { Status } from './rules';

type Place = [number, number];

export class Board {
  readonly element: HTMLElement;
  private readonly game: Game;
  private readonly changed: () => void;
  private readonly canvas = make('canvas');
  private readonly cursor = box('cursor');
  private readonly lacks3d = make('p', { hidden: true }, 'This browser cannot draw in 3D.');
  private readonly watcher = new ResizeObserver(() => this.resize());
  private readonly fingers = new Map<number, Place>();
  private isSolid = false;
  private frame = 0;
  private lastFrameAt = 0;
  private whenStill: (() => void) | null = null;

  /** `changed` is called after all that the player does. */
  constructor(game: Game, changed: () => void) {
    this.game = game;
    this.changed = changed;
    this.element = make('div', { id: 'board' }, this.canvas, game.solid.canvas, this.cursor, this.lacks3d);
    Object.assign(this.element, {
      onpointerdown: (event: PointerEvent) => this.press(event),
      onpointermove: (event: PointerEvent) => this.move(event),
      onpointerup: (event: PointerEvent) => this.release(event),
      onpointercancel: (event: PointerEvent) => this.cancel(event),
      onpointerleave: (event: PointerEvent) => this.cancel(event),
      oncontextmenu: (event: Event) => event.preventDefault(),
    });
    // Otherwise a quick swipe counts as a fling, and the browser swallows the next tap to stop it.
    this.element.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    this.element.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        game.rules.controls.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, ...this.placeOf(event), 0, 0);
        this.redraw();
      },
      { passive: false },
    );
    game.solid.onLost = () => this.redraw();
    this.watcher.observe(this.element);
  }

  show(status: Status): void {
    this.isSolid = status.isSolid;
    this.canvas.hidden = status.isSolid;
    this.game.solid.canvas.hidden = !status.isSolid;
    this.cursor.hidden = status.cursor === null;
    this.cursor.classList.toggle('holding', status.isHolding);
    const [x, y] = status.cursor ?? [0, 0];
    this.cursor.style.transform = `translate(${x / devicePixelRatio}px, ${y / devicePixelRatio}px)`;
    this.redraw();
  }

  /** Once nothing on the board is moving. */
  onceStill(then: () => void): void {
    this.whenStill = then;
    this.redraw();
  }

  close(): void {
    this.watcher.disconnect();
    cancelAnimationFrame(this.frame);
  }

  private redraw(): void {
    if (this.frame !== 0) return;
    this.lastFrameAt = performance.now();
    this.frame = requestAnimationFrame(() => this.animate());
  }

  private animate(): void {
    const moving = this.game.rules.controls.advance((performance.now() - this.lastFrameAt) / 1000);
    this.frame = 0;
    if (moving) this.redraw();
    this.paint();
    const then = moving ? null : this.whenStill;
    if (then) this.whenStill = null;
    then?.();
  }

  private paint(): void {
    const { rules, flat, solid } = this.game;
    this.lacks3d.hidden = !this.isSolid || solid.paint(rules.draw());
    if (!this.isSolid) flat.paint(this.canvas, rules.draw());
  }

  private resize(): void {
    const { width, height } = this.element.getBoundingClientRect();
    const size = {
      width: Math.max(1, Math.round(width * devicePixelRatio)),
      height: Math.max(1, Math.round(height * devicePixelRatio)),
    };
    for (const canvas of [this.canvas, this.game.solid.canvas]) Object.assign(canvas, size);
    this.game.rules.controls.resize(size.width, size.height);
    this.paint();
  }

  private placeOf(event: MouseEvent): Place {
    const { left, top } = this.element.getBoundingClientRect();
    return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
  }

  private press(event: PointerEvent): void {
    this.element.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.placeOf(event));
    if (this.fingers.size === 1) this.game.rules.controls.press(...this.placeOf(event), event.button === 2);
    else this.game.rules.controls.cancel();
    this.changed();
  }

  private move(event: PointerEvent): void {
    const [x, y] = this.placeOf(event);
    const before = this.fingers.get(event.pointerId);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (before && other) {
      const apart = (place: Place): number => Math.max(1, Math.hypot(place[0] - other[0], place[1] - other[1]));
      const middle: Place = [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2];
      this.game.rules.controls.zoom(apart([x, y]) / apart(before), ...middle, (x - before[0]) / 2, (y - before[1]) / 2);
    } else {
      this.game.rules.controls.pointAt(x, y);
    }
    if (before) this.fingers.set(event.pointerId, [x, y]);
    this.redraw();
  }

  private release(event: PointerEvent): void {
    this.move(event);
    this.fingers.delete(event.pointerId);
    this.game.rules.controls.release();
    this.changed();
  }

  private cancel(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    this.game.rules.controls.cancel();
    this.redraw();
  }
}
