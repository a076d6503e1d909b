import { box, button, counted, make, openDialog } from './dom';
import type { Game, Screen } from './game';
import { muteButton } from './game';

function askToForget(game: Game): void {
  const { progress } = game;
  const forget = (): void => {
    progress.forget();
    dialog.close();
  };
  const dialog = openDialog(
    () => game.showTitle(),
    make('h2', {}, 'Start afresh?'),
    make(
      'p',
      {},
      `This wipes all stars and results, so that someone else can play.${progress.saved.unsent ? ' Some results have not been sent.' : ''}`,
    ),
    box(
      'row',
      button('keep', 'primary', () => dialog.close(), 'Keep them'),
      button('wipe', '', forget, 'Wipe them'),
    ),
  );
}

export function titleScreen(game: Game): Screen {
  const { pack, progress } = game;
  const begun = pack.levels.some((level) => progress.visitTo(level));
  const play = button(
    'play',
    'primary large',
    () => (begun || progress.openLevels() === 0 ? game.showMap() : game.showLevel(0)),
    begun ? 'Continue' : 'Play',
  );
  queueMicrotask(() => play.focus());
  return {
    element: box(
      'title',
      make('header', {}, box('heading'), muteButton(game)),
      box(
        'front',
        box(
          'poster',
          game.flat.picture(300, (side) => game.rules.drawPortrait(pack.levels[0], side)),
        ),
        make('h1', { dir: 'auto' }, game.title),
        make(
          'p',
          { className: 'faint' },
          counted(pack.levels.length, 'puzzle') + (begun ? ` · ${counted(progress.stars(), 'star')} so far` : ''),
        ),
        play,
        begun && button('forget', 'quiet', () => askToForget(game), 'Start afresh'),
      ),
      make(
        'p',
        { className: 'notice faint' },
        'This is a playtest. It records your moves and how long you take, on this device only. Nobody sees them unless you choose Send results.',
        !progress.isKept && ' This browser will not remember them, so send them before you close the page.',
      ),
    ),
  };
}
