import { defineConfig } from 'wxt';
import { EXTENSION_KEY } from './lib/protocol/identity.ts';

// Pages show model and page text, so they load nothing from outside. Providers are reached by `fetch`.
const PAGE_POLICY = [
  "script-src 'self'",
  "object-src 'none'",
  "img-src 'self' blob: data:",
  "media-src 'none'",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export default defineConfig({
  imports: false,
  modules: ['@wxt-dev/module-svelte'],
  // Pages load from the local disk, so preloading gains nothing.
  vite: () => ({ build: { target: 'chrome140', modulePreload: false } }),
  manifest: {
    name: 'Tabwright',
    description: '__MSG_app_summary__',
    default_locale: 'en',
    key: EXTENSION_KEY,
    minimum_chrome_version: '140',
    action: { default_title: '__MSG_app_open__' },
    // Chrome silently drops a key that it uses itself, as it does Alt+Shift with T, W and several more.
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+K' } } },
    content_security_policy: { extension_pages: PAGE_POLICY },
    permissions: [
      'alarms',
      'contextMenus',
      'cookies',
      'debugger',
      'downloads',
      'favicon',
      'nativeMessaging',
      'notifications',
      'offscreen',
      'scripting',
      'search',
      'sidePanel',
      'storage',
      'tabGroups',
      'tabs',
      'unlimitedStorage',
      'webNavigation',
    ],
    host_permissions: ['<all_urls>'],
  },
});
