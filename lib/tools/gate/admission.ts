import type { Call } from '../../protocol/parse-call.ts';
import type { Asker } from './asker.ts';
import { startGuardingLoads } from './pages.ts';
import { noteWritten } from './provenance.ts';
import type { Sites } from './sites.ts';

/** What is asked of a call before anything is known of its tab. */
export async function admit(asker: Asker, sites: Sites, { spec, input, action }: Call): Promise<void> {
  const { source, label, ownsProfile } = asker.caller;
  if (!ownsProfile || asker.preferences.blocked.length > 0) await startGuardingLoads();
  if (ownsProfile) return;
  await asker.settle(() => (asker.preferences.noticed ? undefined : { kind: 'notice' }));
  if (source === 'external') {
    await asker.settle(() => (asker.preferences.paired.includes(label) ? undefined : { kind: 'pair' }));
    if (typeof input.rows === 'string') await asker.conversation.add('sources', '@files');
  }
  // A batch's steps each come through here, with their rows filled in.
  // A click's words only choose its target, and put nothing on the page.
  if (!['read', 'view', 'compound'].includes(spec.effect) && action !== 'click')
    await noteWritten(asker.conversation, input);
  // A tidy-up may close duplicates, and outside the panel the user would not see it coming.
  if (action === 'tidy' && source !== 'panel')
    await asker.settle(() => ({ kind: 'action', site: '@tabs', step: asker.step }));
  // A page that the panel's model wrote could pass on anything that it has read.
  if (action === 'preview' && source !== 'external') await sites.send('@preview', String(input.path));
}
