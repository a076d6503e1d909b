import { box, button, make, openDialog } from './dom';
import type { Game } from './game';

function fileNameFor(player: string): string {
  return `${[...player.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(0, 40).join('') || 'player'}.playtest.json`;
}

export function showSend(game: Game, onclose: () => void): void {
  const { progress } = game;
  const name = make('input', {
    id: 'player',
    dir: 'auto',
    value: progress.saved.player,
    maxLength: game.pack.limits.name,
    placeholder: 'Your name, or a nickname',
    oninput: () => {
      progress.saved.player = name.value.trim();
      progress.save();
    },
  });
  const outcome = make('p', { id: 'sent', className: 'good' });
  const text = make('textarea', { id: 'record', readOnly: true, rows: 4, hidden: true });
  const takeRecord = (): string => {
    Object.assign(progress.saved, { sent: progress.saved.sent + 1, unsent: false });
    progress.save();
    return progress.record();
  };
  const save = (): void => {
    const download = fileNameFor(progress.saved.player);
    make('a', { download, href: URL.createObjectURL(new Blob([takeRecord()], { type: 'application/json' })) }).click();
    outcome.textContent = `Look for ${download} in your downloads, and send it to the designer.`;
  };
  const copy = async (): Promise<void> => {
    Object.assign(text, { value: takeRecord(), hidden: false }).select();
    outcome.textContent = 'Copy this text, and paste it into a message to the designer.';
    try {
      await navigator.clipboard.writeText(text.value);
      outcome.textContent = 'Copied. Paste it into a message to the designer.';
    } catch {
      // The text is on show, to copy by hand.
    }
  };
  const dialog = openDialog(
    onclose,
    make('h2', {}, 'Send results'),
    make(
      'p',
      {},
      'Your results are your moves, your times and your answers. This page sends nothing itself, so pass them on in one of these ways.',
    ),
    name,
    box(
      'row',
      button('copy', '', () => void copy(), 'Copy as text'),
      button('save', 'primary', save, 'Save as a file'),
    ),
    outcome,
    text,
    box(
      'row',
      button('send-done', 'quiet', () => dialog.close(), 'Close'),
    ),
  );
}
