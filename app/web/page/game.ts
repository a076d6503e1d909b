import { iconButton } from './dom';
import type { FlatPainter } from './flat_painter';
import type { Pack, SoundName } from './pack';
import type { Progress } from './progress';
import type { Rules } from './rules';
import type { SolidPainter } from './solid_painter';
import type { Sounds } from './sounds';

export interface Screen {
  element: HTMLElement;
  leave?(): void;
}

/** What every screen is given. */
export interface Game {
  title: string;
  pack: Pack;
  progress: Progress;
  rules: Rules;
  flat: FlatPainter;
  solid: SolidPainter;
  sounds: Sounds;
  showTitle(): void;
  showMap(): void;
  showLevel(index: number): void;
}

export function playSound(game: Game, name: SoundName): void {
  if (!game.progress.saved.muted) void game.sounds.play(name);
}

export function muteButton(game: Game): HTMLButtonElement {
  const { saved } = game.progress;
  const made = iconButton('mute', saved.muted ? 'muted' : 'sound', saved.muted ? 'Sound on' : 'Sound off', () => {
    saved.muted = !saved.muted;
    game.progress.save();
    playSound(game, 'move');
    made.replaceWith(muteButton(game));
  });
  return made;
}
