import { blocked } from '../../policy/refusal.ts';
import { hasConsent } from '../../policy/rules.ts';
import type { Asker } from './asker.ts';
import type { Sites } from './sites.ts';

export async function allowScript(asker: Asker, sites: Sites, url: string, code: string): Promise<void> {
  const place = sites.placeOf(url);
  const { filled } = asker.conversation.standing;
  // A blank page may have been opened by any other, and then has its origin.
  if (place ? filled.includes(place.site) : filled.length > 0) {
    throw blocked('Scripts cannot run where a saved secret was filled in', 'Use the other actions.');
  }
  if (place) await sites.use(place, 'act', { key: url });
  const site = place?.site ?? url;
  await asker.settle((standing, { mode }) => {
    const isAllowed = mode === 'once' ? hasConsent(standing) : mode === 'guarded' && standing.scripts.includes(site);
    return isAllowed ? undefined : { kind: 'script', site, code };
  });
}
