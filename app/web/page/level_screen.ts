import { Board } from './board';
import { box, button, counted, icon, iconButton, make, paragraphs } from './dom';
import type { Game, Screen } from './game';
import { muteButton, playSound } from './game';
import { showHelp, showResult } from './level_dialogs';
import type { Level } from './pack';
import { starsFor } from './pack';
import type { Visit } from './progress';
import type { About, Status } from './rules';

// As GameKey, in core/kind/position.hpp.
const GAME_KEYS = [
  ['arrowup', 'w'],
  ['arrowright', 'd'],
  ['arrowdown', 's'],
  ['arrowleft', 'a'],
  ['x', ' ', 'enter'],
];

export class LevelScreen implements Screen {
  readonly element: HTMLElement;
  private readonly game: Game;
  private readonly index: number;
  private readonly level: Level;
  private readonly visit: Visit;
  private readonly about: About;
  private readonly board: Board;
  private readonly score = make('span', { id: 'score' });
  private readonly remark = make('p', { id: 'remark', dir: 'auto' });
  private readonly tools: HTMLButtonElement[] = [];
  private readonly undo = button('undo', 'tool', () => this.goBack('undo'), icon('undo'), 'Undo');
  private readonly restart = button('restart', 'tool', () => this.goBack('restart'), icon('restart'), 'Restart');
  private readonly listeners = new AbortController();
  private status: Status;
  /** When the clock was last read. Null while the player cannot see the board. */
  private clockAt: number | null = null;

  constructor(game: Game, index: number) {
    this.game = game;
    this.index = index;
    this.level = game.pack.levels[index];
    this.visit = game.progress.begin(this.level);
    this.about = game.rules.open(this.level);
    this.board = new Board(game, () => this.update());
    this.element = this.layOut();
    for (const event of this.visit.events) game.rules.playAgain(event.do);
    game.rules.controls.advance(Infinity);
    this.status = game.rules.status();
    if (this.status.won) this.goBack('restart');
    this.show();

    const { signal } = this.listeners;
    document.addEventListener('keydown', (event) => this.takeKey(event), { signal });
    document.addEventListener('visibilitychange', () => this.readClock(), { signal });
    const { id } = game.pack.kinds[this.level.kind];
    if (this.status.won) this.win();
    else if (!game.progress.saved.taught.includes(id)) this.help();
    game.progress.saved.taught = [...new Set([...game.progress.saved.taught, id])];
    this.readClock();
  }

  leave(): void {
    this.readClock();
    this.listeners.abort();
    this.board.close();
  }

  private layOut(): HTMLElement {
    const { game, level } = this;
    for (let tool = 0; tool < this.about.tools; tool++) {
      const picture = game.flat.picture(26, (side) => game.rules.drawLegend(tool, side));
      this.tools.push(button(`tool-${tool}`, 'tool', () => this.pickTool(tool), picture, make('span')));
    }
    if (this.tools.length > 0) this.pickTool(0);
    const fold = button(
      'fold',
      'tool',
      () => {
        game.rules.controls.unfold(this.status.isSolid);
        this.update();
        fold.lastChild?.replaceWith(this.status.isSolid ? 'Unfold' : 'Fold');
      },
      icon('cube'),
      'Unfold',
    );
    this.remark.setAttribute('role', 'status');
    return box(
      'level',
      make(
        'header',
        {},
        iconButton('map', 'map', 'All levels', () => game.showMap()),
        box(
          'heading',
          make('h1', { dir: 'auto' }, level.title),
          make('p', {}, `${this.index + 1} of ${game.pack.levels.length} · `, this.score),
        ),
        iconButton('help', 'help', 'How to play', () => this.help()),
        muteButton(game),
      ),
      level.teaching.length > 0 && make('section', { id: 'teaching' }, ...paragraphs(level.teaching)),
      this.board.element,
      this.remark,
      make(
        'footer',
        {},
        ...this.tools,
        this.about.folds && fold,
        this.undo,
        this.restart,
        button('skip', 'tool', () => this.skip(), icon('skip'), 'Skip'),
      ),
    );
  }

  /** Time counts only while the board can be seen and played. */
  private readClock(): void {
    const now = performance.now();
    this.visit.ms += now - (this.clockAt ?? now);
    this.clockAt = document.hidden || this.status.won || document.querySelector('dialog[open]') ? null : now;
    if (this.clockAt === null || !this.element.isConnected) this.game.progress.save();
  }

  private note(actions: string[]): void {
    this.readClock();
    this.game.progress.note(this.visit, actions);
  }

  private update(): void {
    this.status = this.game.rules.status();
    const { moves, blocked, lost, won } = this.status;
    if (moves.length > 0) this.note(moves);
    if (blocked || moves.length > 0) playSound(this.game, blocked || lost ? 'blocked' : 'move');
    this.show();
    if (won && moves.length > 0) this.win();
  }

  private show(): void {
    const { status } = this;
    this.board.show(status);
    this.score.textContent = counted(status.cost, this.game.pack.kinds[this.level.kind].unit);
    this.remark.textContent = status.lost ? 'That cannot be won. Undo, or restart.' : status.remark;
    this.undo.disabled = this.restart.disabled = !status.canUndo || status.won;
    this.tools.forEach((tool, index) => {
      const stock = status.stocks[index];
      (tool.lastChild as Node).textContent = this.about.legend[index].label + (stock === null ? '' : ` ×${stock}`);
      tool.hidden = stock === 0 && !status.canUndo;
    });
  }

  private pickTool(index: number): void {
    this.game.rules.controls.pickTool(index);
    for (const [other, tool] of this.tools.entries()) tool.setAttribute('aria-pressed', String(other === index));
  }

  private goBack(action: 'undo' | 'restart'): void {
    if (!this.status.canUndo) return;
    this.game.rules.playAgain(action);
    this.update();
    this.note([action]);
  }

  private help(): void {
    showHelp(this.game, this.level, this.about, () => this.readClock());
    this.readClock();
  }

  private win(): void {
    const { cost } = this.status;
    this.visit.stars = Math.max(this.visit.stars, starsFor(this.level, cost));
    this.game.progress.save();
    this.board.onceStill(() => {
      playSound(this.game, 'win');
      showResult(this.game, this.index, cost);
    });
  }

  private skip(): void {
    if (this.status.won) return;
    this.visit.skipped = true;
    this.note(['skip']);
    showResult(this.game, this.index, null);
    this.readClock();
  }

  private takeKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const onButton = document.activeElement?.matches('button:focus-visible') && (key === ' ' || key === 'enter');
    const held = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
    if (document.querySelector('dialog') || this.status.won || onButton || held) return;
    const gameKey = GAME_KEYS.findIndex((keys) => keys.includes(key));
    if (gameKey >= 0) {
      this.game.rules.controls.pressKey(gameKey);
      this.update();
    } else if (key === 'z' || key === 'u' || key === 'r') {
      this.goBack(key === 'r' ? 'restart' : 'undo');
    } else if (key === 'escape') {
      this.game.showMap();
    } else if (Number(key) >= 1 && Number(key) <= this.tools.length) {
      this.pickTool(Number(key) - 1);
    } else {
      return;
    }
    event.preventDefault();
  }
}
