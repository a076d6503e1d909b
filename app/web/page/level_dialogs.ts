import { box, button, counted, make, openDialog, paragraphs, starRow } from './dom';
import type { Game } from './game';
import type { Level } from './pack';
import { starsFor } from './pack';
import type { Visit } from './progress';
import type { About } from './rules';

const FEELINGS = ['Very easy', 'Easy', 'Fair', 'Hard', 'Very hard'];

export function showHelp(game: Game, level: Level, about: About, onclose: () => void): void {
  const legend = about.legend.map(({ label, help }, index) =>
    make(
      'li',
      {},
      game.flat.picture(40, (side) => game.rules.drawLegend(index, side)),
      make('p', {}, make('b', {}, `${label}. `), help),
    ),
  );
  const keys = about.playsByKeys
    ? 'Z undoes, and R restarts.'
    : 'The arrow keys and Space play too. Z undoes, and R restarts.';
  const done = button('help-done', 'primary', () => dialog.close(), 'Got it');
  done.autofocus = true;
  const dialog = openDialog(
    onclose,
    make('h2', {}, 'How to play'),
    box(
      'scrolls',
      ...paragraphs(game.pack.kinds[level.kind].help),
      legend.length > 0 && make('ul', { className: 'legend' }, ...legend),
      make('p', { className: 'faint for-keys' }, keys),
      make('p', { className: 'faint for-touch' }, 'Pinch to zoom in.'),
    ),
    box('row', done),
  );
}

function questions(game: Game, visit: Visit): HTMLElement {
  const answer = (change: Partial<Visit>): void => {
    Object.assign(visit, change);
    game.progress.note(visit, []);
    for (const [index, choice] of choices.entries())
      choice.setAttribute('aria-pressed', String(visit.felt === index + 1));
  };
  const choices = FEELINGS.map((feeling, index) =>
    button(
      `felt-${index + 1}`,
      'choice',
      () => answer({ felt: visit.felt === index + 1 ? undefined : index + 1 }),
      feeling,
    ),
  );
  const comment: HTMLTextAreaElement = make('textarea', {
    id: 'comment',
    rows: 2,
    dir: 'auto',
    maxLength: game.pack.limits.comment,
    value: visit.comment ?? '',
    placeholder: 'Anything to tell the designer?',
    oninput: () => answer({ comment: comment.value.trim() || undefined }),
  });
  answer({});
  return box(
    'questions',
    make('p', { className: 'faint' }, 'How hard did it feel? You need not say.'),
    box('choices', ...choices),
    comment,
  );
}

function verdictOn(level: Level, cost: number, unit: string): string {
  if (level.par === null) return `You did it with ${counted(cost, unit)}.`;
  return `${counted(cost, unit)}. ${cost <= level.par ? 'It cannot be done with fewer.' : `It can be done with ${level.par}.`}`;
}

/** A level that was skipped has no cost. */
export function showResult(game: Game, index: number, cost: number | null): void {
  const level = game.pack.levels[index];
  const next = game.progress.nextFrom(index + 1);
  // Escape is no way on from a board that is won, so it leads to the map.
  let then = cost === null ? () => game.showLevel(index) : () => game.showMap();
  const leaveBy = (way: () => void) => (): void => {
    then = way;
    dialog.close();
  };
  const onward = button(
    'next',
    'primary',
    leaveBy(() => (next < 0 ? game.showMap() : game.showLevel(next))),
    next < 0 ? 'Go on' : 'Next level',
  );
  onward.autofocus = true;
  const dialog = openDialog(
    () => then(),
    cost !== null && starRow(starsFor(level, cost)),
    make('h2', { id: 'result' }, cost === null ? 'Skipped' : 'Solved!'),
    make(
      'p',
      { className: 'centred' },
      cost === null ? 'You can come back to it at any time.' : verdictOn(level, cost, game.pack.kinds[level.kind].unit),
    ),
    questions(game, game.progress.begin(level)),
    box(
      'row',
      button(
        'again',
        '',
        leaveBy(() => game.showLevel(index)),
        cost === null ? 'Keep trying' : 'Play again',
      ),
      onward,
    ),
  );
  dialog.classList.add('result');
}
