import type { Versions } from '../../protocol/bridge.ts';
import { defineSetting } from '../../store/setting.ts';
import { defineTrustedMessaging } from '../messaging.ts';

export type LinkStatus =
  | { state: 'connecting' }
  | { state: 'connected'; name: string; hostVersion: string }
  | { state: 'mismatch'; host: Versions }
  | { state: 'not_installed' | 'forbidden' | 'blocked_by_policy' | 'failed'; detail: string };

/** Written by the worker, shown by the options page. */
export const linkStatus = defineSetting<LinkStatus>('local.linkStatus', { state: 'connecting' });
/** Empty until the user names this browser. The host then calls it `browser-N`. */
export const browserName = defineSetting('local.browserName', '');
export const profileId = defineSetting('local.profileId', '');

export const nativeMessages = defineTrustedMessaging<{
  /** Connects now if the link is down, and tells the host the browser's name. */
  connectHost(): void;
}>();
