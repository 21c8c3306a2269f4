import { defineSetting } from './setting.ts';
import type { Access } from './tables/safety.ts';

export const MODES = ['guarded', 'once', 'every'] as const;
export type Mode = (typeof MODES)[number];

export const approvalMode = defineSetting<Mode>('approvalMode', 'guarded');
/** What the user allowed with "Always", by site. */
export const rememberedGrants = defineSetting<Record<string, Access>>('rememberedGrants', {});
/** Hosts, each with all that is under it. One with a port blocks only that port. */
export const blockedSites = defineSetting<string[]>('blockedSites', []);
export const noticeAccepted = defineSetting('local.noticeAccepted', false);
/** By the name that each gives. */
export const pairedAgents = defineSetting<string[]>('local.pairedAgents', []);

/** A view holds this lock, shared, while it shows that conversation's prompts. */
export const promptViewLock = (conversationId: string): string => `prompts shown ${conversationId}`;

export const ACTIVITY_KEPT = 10_000;
