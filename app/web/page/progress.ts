// All that the player has done. The browser keeps it, and it is what they send back.
import type { Level, Pack } from './pack';

export interface Visit {
  events: { ms: number; do: string }[];
  ms: number;
  stars: number;
  skipped: boolean;
  felt?: number;
  comment?: string;
}

interface Saved {
  id: string;
  player: string;
  sent: number;
  /** There is play that has not been sent. */
  unsent: boolean;
  muted: boolean;
  /** The kinds whose help has been shown. */
  taught: string[];
  /** The last region whose gate was opened without the stars. */
  letIn: number;
  visits: Record<string, Visit | undefined>;
}

export class Progress {
  readonly saved: Saved;
  /** False where the browser keeps nothing for a page. */
  isKept = true;
  private readonly pack: Pack;
  private readonly key: string;

  constructor(pack: Pack) {
    this.pack = pack;
    this.key = `parsmith-playtest-1 ${pack.title}`;
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.saved = { id, player: '', sent: 0, unsent: false, muted: false, taught: [], letIn: 0, visits: {} };
    try {
      Object.assign(this.saved, JSON.parse(localStorage.getItem(this.key) ?? '{}'));
    } catch {
      this.isKept = false;
    }
  }

  save(): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.saved));
    } catch {
      this.isKept = false;
    }
  }

  /** For another player at the same browser. */
  forget(): void {
    Object.assign(this.saved, {
      id: `${this.saved.id}+`,
      player: '',
      sent: 0,
      unsent: false,
      taught: [],
      letIn: 0,
      visits: {},
    });
    this.save();
  }

  /** A level that the designer has changed since starts afresh. */
  visitTo(level: Level): Visit | undefined {
    return this.saved.visits[`${level.fingerprint} ${level.file}`];
  }

  begin(level: Level): Visit {
    const visit = this.visitTo(level) ?? { events: [], ms: 0, stars: 0, skipped: false };
    this.saved.visits[`${level.fingerprint} ${level.file}`] = visit;
    return visit;
  }

  note(visit: Visit, actions: string[]): void {
    for (const action of actions) {
      if (visit.events.length < this.pack.limits.events) visit.events.push({ ms: Math.round(visit.ms), do: action });
    }
    this.saved.unsent = true;
    this.save();
  }

  stars(levels: Level[] = this.pack.levels): number {
    return levels.reduce((sum, level) => sum + (this.visitTo(level)?.stars ?? 0), 0);
  }

  /** Won or skipped. */
  isDone(level: Level): boolean {
    const visit = this.visitTo(level);
    return visit !== undefined && (visit.stars > 0 || visit.skipped);
  }

  /** How many regions, from the first, can be entered. */
  openRegions(): number {
    const stars = this.stars();
    const shut = this.pack.regions.findIndex(
      (region, index) => index > this.saved.letIn && region.starsToEnter > stars,
    );
    return shut < 0 ? this.pack.regions.length : shut;
  }

  /** How many levels those hold. */
  openLevels(): number {
    return this.pack.regions.slice(0, this.openRegions()).reduce((sum, region) => sum + region.size, 0);
  }

  /** The first open level from this one on that is not done, or -1. */
  nextFrom(index: number): number {
    return this.pack.levels.slice(0, this.openLevels()).findIndex((level, i) => i >= index && !this.isDone(level));
  }

  /** With an event a line, so that mail does not wrap it. */
  record(): string {
    const levels = this.pack.levels.flatMap((level) => {
      const visit = this.visitTo(level);
      if (!visit) return [];
      const { felt, comment } = visit;
      const head = JSON.stringify(
        { file: level.file, board: level.fingerprint, ms: Math.round(visit.ms), felt, comment },
        null,
        1,
      );
      return `${head.slice(0, -2)},\n "events": [\n${visit.events.map((event) => JSON.stringify(event)).join(',\n')}\n]}`;
    });
    const { player, id, sent } = this.saved;
    const head = JSON.stringify({ format: 1, record: 'playtest', player, id, sent }, null, 1);
    return `${head.slice(0, -2)},\n "levels": [\n${levels.join(',\n')}\n]}\n`;
  }
}
