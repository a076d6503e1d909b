import { box, button, counted, icon, iconButton, make, paragraphs, starRow } from './dom';
import type { Game, Screen } from './game';
import { muteButton } from './game';
import { STARS_A_LEVEL } from './pack';
import { showSend } from './send_dialog';

// A level is pictured only once it has been seen, so that nobody solves it here, off the clock.
function levelCard(game: Game, index: number, isOpen: boolean, pictures: IntersectionObserver): HTMLElement {
  const level = game.pack.levels[index];
  const visit = game.progress.visitTo(level);
  const face = box('face', isOpen ? String(index + 1) : icon('lock'));
  face.dataset.index = String(index);
  if (visit) pictures.observe(face);
  const card = button(
    `level-${index + 1}`,
    'card',
    () => game.showLevel(index),
    face,
    make('span', { dir: 'auto' }, level.title),
    visit?.skipped && visit.stars === 0 ? box('stars faint', 'Skipped') : starRow(visit?.stars ?? 0),
  );
  card.disabled = !isOpen;
  return card;
}

// A tester who is stuck must still be able to see the rest.
function gate(game: Game, region: number): HTMLElement {
  const { progress } = game;
  const wanted = game.pack.regions[region].starsToEnter;
  const letIn = (): void => {
    progress.saved.letIn = region;
    progress.save();
    game.showMap();
  };
  return box(
    'gate',
    icon('lock'),
    make(
      'p',
      {},
      wanted > progress.stars()
        ? `It takes ${counted(wanted, 'star')} to enter. You have ${progress.stars()}.`
        : 'It lies beyond the last gate.',
    ),
    region === progress.openRegions() && progress.nextFrom(0) < 0 && button('let-in', '', letIn, 'Enter anyway'),
  );
}

function thanks(game: Game, send: () => void): HTMLElement {
  const wonLast = (game.progress.visitTo(game.pack.levels[game.pack.levels.length - 1])?.stars ?? 0) > 0;
  return make(
    'section',
    { id: 'thanks' },
    make('h2', {}, 'That is all of them. Thank you!'),
    ...paragraphs(wonLast ? game.pack.ending : []),
    game.progress.saved.unsent &&
      button('send-all', 'primary', send, icon('send'), 'Send your results to the designer'),
  );
}

export function mapScreen(game: Game): Screen {
  const { pack, progress } = game;
  const pictures = new IntersectionObserver((sightings) => {
    for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
      const level = pack.levels[Number((target as HTMLElement).dataset.index)];
      pictures.unobserve(target);
      target.replaceChildren(game.flat.picture(120, (side) => game.rules.drawPortrait(level, side)));
    }
  });
  const open = progress.openRegions();
  let first = 0;
  const regions = pack.regions.map((region, index) => {
    const levels = pack.levels.slice(first, first + region.size);
    const cards = levels.map((_, i) => levelCard(game, first + i, index < open, pictures));
    first += region.size;
    return make(
      'section',
      { className: 'region' },
      pack.regions.length + region.name.length > 1 &&
        box(
          'region-name',
          make('h2', { dir: 'auto' }, region.name || `Part ${index + 1}`),
          make(
            'span',
            { className: 'faint' },
            `${progress.stars(levels)} of ${counted(STARS_A_LEVEL * levels.length, 'star')}`,
          ),
        ),
      index >= open && gate(game, index),
      box('cards', ...cards),
    );
  });
  const send = (): void => showSend(game, () => game.showMap());
  const finished = pack.levels.every((level) => progress.isDone(level));
  const element = box(
    'map',
    make(
      'header',
      {},
      iconButton('home', 'back', 'Title page', () => game.showTitle()),
      box('heading', make('h1', { dir: 'auto' }, game.title)),
      make('span', { id: 'total', className: 'stars' }, icon('star', 'earned'), String(progress.stars())),
      muteButton(game),
    ),
    box('scrolls', finished && thanks(game, send), ...regions),
    make(
      'footer',
      {},
      button('send', progress.saved.unsent && !finished ? 'primary' : '', send, icon('send'), 'Send results'),
    ),
  );
  const next = element.querySelector<HTMLElement>(`#level-${progress.nextFrom(0) + 1}, #let-in`);
  next?.classList.add('next');
  queueMicrotask(() => next?.focus());
  return { element, leave: () => pictures.disconnect() };
}
