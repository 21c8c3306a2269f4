import { defineConfig } from 'wxt';
import { EXTENSION_KEY } from './lib/protocol/identity.ts';

export default defineConfig({
  imports: false,
  modules: ['@wxt-dev/module-svelte'],
  manifest: {
    name: 'Tabwright',
    key: EXTENSION_KEY,
    minimum_chrome_version: '134',
    action: {},
    permissions: [
      'alarms',
      'contextMenus',
      'cookies',
      'debugger',
      'downloads',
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
