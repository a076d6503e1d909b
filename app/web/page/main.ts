import { make } from './dom';
import { FlatPainter } from './flat_painter';
import type { Game, Screen } from './game';
import { LevelScreen } from './level_screen';
import { mapScreen } from './map_screen';
import type { Pack, Skin } from './pack';
import { unpacked } from './pack';
import { Progress } from './progress';
import { Rules } from './rules';
import { SolidPainter } from './solid_painter';
import { Sounds } from './sounds';
import { titleScreen } from './title_screen';

const main = document.querySelector('main') as HTMLElement;

/** Dark or light, whichever can be read on this colour. */
function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? '#14181f' : '#f2f5fa';
}

function applyColours({ colours }: Skin): void {
  for (const [name, colour] of Object.entries(colours)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
    document.documentElement.style.setProperty(`--on-${name}`, inkOn(colour));
  }
}

async function start(): Promise<void> {
  const [pack, skin, module]: [Pack, Skin, ArrayBuffer] = await Promise.all([
    unpacked('levels').json(),
    unpacked('skin').json(),
    unpacked('rules').arrayBuffer(),
  ]);
  applyColours(skin);
  const [rules, flat] = await Promise.all([Rules.load(module, pack.kinds, skin), FlatPainter.load(skin)]);
  let shown: Screen | null = null;
  // The last screen leaves first, since all levels share one module.
  const show = (screen: () => Screen): void => {
    main.replaceChildren();
    shown?.leave?.();
    shown = screen();
    main.append(shown.element);
  };
  const game: Game = {
    title: skin.title.trim() || pack.title,
    pack,
    rules,
    flat,
    progress: new Progress(pack),
    solid: new SolidPainter(),
    sounds: new Sounds(skin),
    showTitle: () => show(() => titleScreen(game)),
    showMap: () => show(() => mapScreen(game)),
    showLevel: (index) => show(() => new LevelScreen(game, index)),
  };
  document.title = game.title;
  game.showTitle();
  performance.mark('started');
}

start().catch((error: unknown) => {
  main.replaceChildren(
    make(
      'p',
      { className: 'notice' },
      `The game could not start. It needs a browser from 2023 or later. (${String(error)})`,
    ),
  );
});
