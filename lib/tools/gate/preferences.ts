import { Dexie } from 'dexie';
import type { Terms } from '../../policy/rules.ts';
import { db } from '../../store/db.ts';
import { approvalMode, blockedSites, noticeAccepted, pairedAgents, rememberedGrants } from '../../store/safety.ts';
import type { Secret } from '../../store/tables/safety.ts';

export interface Preferences extends Terms {
  blocked: string[];
  noticed: boolean;
  paired: string[];
  secrets: Secret[];
}

let cached: Promise<Preferences> | undefined;

async function load(): Promise<Preferences> {
  const [mode, grants, blocked, noticed, paired, secrets] = await Promise.all([
    approvalMode.get(),
    rememberedGrants.get(),
    blockedSites.get(),
    noticeAccepted.get(),
    pairedAgents.get(),
    db.secrets.toArray(),
  ]);
  return { mode, grants, blocked, noticed, paired, secrets };
}

/** The same object until the user changes something, in any page. */
export const preferences = (): Promise<Preferences> => (cached ??= Dexie.ignoreTransaction(load));

Dexie.on('storagemutated', (parts) => {
  if (Object.keys(parts).some((part) => /^all$|\/(?:settings|secrets)\//.test(part))) cached = undefined;
});
