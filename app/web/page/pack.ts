// What Parsmith puts in the page. core/playtest/page_data.cpp writes it.

export interface Level {
  file: string;
  title: string;
  fingerprint: string;
  teaching: string[];
  par: number | null;
  twoStars: number;
  /** Its place among the pack's kinds. */
  kind: number;
  board: string;
}

export interface Kind {
  id: string;
  unit: string;
  help: string[];
  rules: string;
}

export interface Region {
  name: string;
  starsToEnter: number;
  size: number;
}

export interface Pack {
  title: string;
  ending: string[];
  limits: { events: number; name: number; comment: number };
  regions: Region[];
  levels: Level[];
  kinds: Kind[];
}

export type SoundName = 'move' | 'blocked' | 'win';

export interface Skin {
  title: string;
  colours: { background?: string; accent?: string };
  slotColours: Record<string, number>;
  pictures: { slot: string; isSharp: boolean; png: string }[];
  sounds: Partial<Record<SoundName, string>>;
}

export const STARS_A_LEVEL = 3;

export function starsFor(level: Level, cost: number): number {
  if (level.par === null || cost <= level.par) return STARS_A_LEVEL;
  return cost <= level.twoStars ? 2 : 1;
}

export function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function unpacked(id: string): Response {
  const packed = new Response(bytesOf(document.getElementById(id)?.textContent ?? ''));
  return new Response(packed.body?.pipeThrough(new DecompressionStream('gzip')));
}
