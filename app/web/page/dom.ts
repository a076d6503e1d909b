// Every text goes into the page through here, as a text node. None is ever read as HTML.
import { STARS_A_LEVEL } from './pack';

type Child = Node | string | null | false;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return make('div', { className }, ...children);
}

// Lines on a square of 24.
const ICONS = {
  map: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  back: 'M15 5l-7 7 7 7',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  restart: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  skip: 'M6 6l8 6-8 6zM18 6v12',
  help: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.1',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  send: 'M12 15V4M7 8l5-5 5 5M5 14v6h14v-6',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  cube: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
};
export type IconName = keyof typeof ICONS;

export function icon(name: IconName, className = ''): SVGElement {
  const space = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(space, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', className);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(space, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}

export function button(id: string, className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return make('button', { id, className, onclick, type: 'button' }, ...children);
}

export function iconButton(id: string, name: IconName, title: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(id, 'round', onclick, icon(name)), { title });
}

export function starRow(earned: number): HTMLElement {
  const row = box(
    'stars',
    ...Array.from({ length: STARS_A_LEVEL }, (_, i) => icon('star', i < earned ? 'earned' : '')),
  );
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', counted(earned, 'star'));
  return row;
}

export function paragraphs(texts: string[]): HTMLElement[] {
  return texts.map((text) => make('p', { dir: 'auto' }, text));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Escape closes it too. */
export function openDialog(onclose: () => void, ...children: Child[]): HTMLDialogElement {
  const dialog = document.body.appendChild(make('dialog', {}, ...children));
  dialog.addEventListener('close', () => {
    dialog.remove();
    onclose();
  });
  dialog.showModal();
  return dialog;
}
