import type { Mode } from '../store/safety.ts';
import type { Access, Answer, Party, Question, Standing } from '../store/tables/safety.ts';

/** What the user has settled for every conversation. */
export interface Terms {
  mode: Mode;
  grants: Record<string, Access>;
}

export const isSite = (party: Party): boolean => !party.startsWith('@');
const union = <T>(...lists: T[][]): T[] => [...new Set(lists.flat())];
const flow = (source: Party, to: Party) => JSON.stringify([source, to]);

export const freshStanding = (id: string): Standing => ({
  id,
  updatedAt: Date.now(),
  card: [],
  offered: [],
  handed: [],
  reads: [],
  acts: [],
  scripts: [],
  destroys: [],
  sources: [],
  flows: [],
  mentioned: [],
  filled: [],
});

export const hasConsent = (standing: Standing): boolean => standing.card.some(isSite);

export function hasAccess(standing: Standing, { mode, grants }: Terms, site: string, need: Access): boolean {
  if (standing.acts.includes(site) || grants[site] === 'act' || (mode === 'once' && hasConsent(standing))) return true;
  return need === 'read' && (standing.reads.includes(site) || grants[site] === 'read');
}

/** A later card lists the earlier ones' parties too, since content will move among them all. */
const consentTo = ({ card, offered }: Standing, ...more: Party[]): Question => ({
  kind: 'consent',
  parties: union(card, offered, more),
});

/** The conversation's first question. If the user has named no site, it is about the first that is asked for. */
export function askToBegin(standing: Standing, site: string): Question | undefined {
  if (hasConsent(standing)) return undefined;
  return standing.offered.some(isSite) ? consentTo(standing) : consentTo(standing, site);
}

/** Before reading or acting on a private site. */
export function askToEnter(standing: Standing, terms: Terms, site: string, need: Access): Question | undefined {
  if (hasAccess(standing, terms, site, need)) return undefined;
  return standing.offered.includes(site) ? consentTo(standing) : { kind: 'visit', site, need };
}

/** Before anything that the model chose reaches a destination. */
export function askToSend(standing: Standing, { mode }: Terms, to: Party, preview: () => string): Question | undefined {
  const { card, offered, flows } = standing;
  if (mode === 'once' && hasConsent(standing)) return undefined;
  const sources = standing.sources.filter(
    (source) => source !== to && !(card.includes(source) && card.includes(to)) && !flows.includes(flow(source, to)),
  );
  if (sources.length === 0) return undefined;
  const fromTheUser = [to, ...sources].every((party) => card.includes(party) || offered.includes(party));
  return fromTheUser ? consentTo(standing) : { kind: 'send', to, sources, preview: preview() };
}

/** A card that would only repeat what the user said "Always" to. */
export const isRemembered = (question: Question, { mode, grants }: Terms): boolean =>
  mode === 'guarded' &&
  question.kind === 'consent' &&
  question.parties.every((party) => party === '@files' || grants[party] === 'act');

/** What a yes changes. */
export function granted(standing: Standing, question: Question, answer: Answer): Partial<Standing> {
  switch (question.kind) {
    case 'consent': {
      const kept = (party: Party) => !answer.without?.includes(party);
      const sites = question.parties.filter(kept).filter(isSite);
      return {
        card: question.parties.filter(kept),
        offered: standing.offered.filter((party) => !question.parties.includes(party)),
        acts: union(standing.acts, sites).filter(kept),
        scripts: union(standing.scripts, answer.scripts ? sites : []).filter(kept),
      };
    }
    case 'visit': {
      const list = question.need === 'act' || answer.access === 'act' ? 'acts' : 'reads';
      return { [list]: union(standing[list], [question.site]) };
    }
    case 'send':
      return {
        flows: union(
          standing.flows,
          question.sources.map((source) => flow(source, question.to)),
        ),
      };
    case 'script':
      return answer.always ? { scripts: union(standing.scripts, [question.site]) } : {};
    case 'destroy':
      return answer.always ? { destroys: union(standing.destroys, [question.site]) } : {};
    default:
      return {};
  }
}

/** What a yes adds to the remembered grants. */
export function remembered(question: Question, { always, access, without = [] }: Answer): Terms['grants'] {
  if (always && question.kind === 'visit') return { [question.site]: access ?? question.need };
  if (!always || question.kind !== 'consent') return {};
  const sites = question.parties.filter((party) => isSite(party) && !without.includes(party));
  return Object.fromEntries(sites.map((site) => [site, 'act']));
}
