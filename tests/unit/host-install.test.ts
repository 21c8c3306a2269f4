import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { launcherText } from '../../host/install/launcher.ts';
import { vendors } from '../../host/install/vendors.ts';

const hostPlaces = (platform, homeDir, env = {}) =>
  Object.fromEntries(vendors({ platform, env, homeDir }).map(({ id, hostPlaces }) => [id, hostPlaces]));

test('hosts are registered where each browser looks on Linux', () => {
  expect(hostPlaces('linux', '/home/a')).toEqual({
    chrome: ['/home/a/.config/google-chrome'],
    chromium: ['/home/a/.config/chromium'],
    edge: ['/home/a/.config/microsoft-edge'],
    brave: ['/home/a/.config/BraveSoftware/Brave-Browser'],
  });
  expect(hostPlaces('linux', '/home/a', { XDG_CONFIG_HOME: '/conf' }).chrome).toEqual(['/conf/google-chrome']);
});

test('on macOS', () => {
  const support = '/Users/a/Library/Application Support';
  expect(hostPlaces('darwin', '/Users/a')).toEqual({
    chrome: [`${support}/Google/Chrome`],
    chromium: [`${support}/Chromium`],
    edge: [`${support}/Microsoft Edge`],
    brave: [`${support}/BraveSoftware/Brave-Browser`, `${support}/Google/Chrome`],
  });
});

test('and on Windows', () => {
  expect(hostPlaces('win32', 'C:\\Users\\a')).toEqual({
    chrome: ['HKCU\\Software\\Google\\Chrome'],
    chromium: ['HKCU\\Software\\Chromium'],
    edge: ['HKCU\\Software\\Microsoft\\Edge'],
    brave: ['HKCU\\Software\\BraveSoftware\\Brave-Browser', 'HKCU\\Software\\Google\\Chrome'],
  });
});

test('the launcher takes paths as they are', () => {
  const home = `/home/o'neil/a b/$PATH "x" \`y\``;
  const script = launcherText('linux', { node: 'printenv', relay: 'TABWRIGHT_HOME', home });
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${home}\n`);
  const batch = launcherText('win32', { node: 'C:\\Program Files\\node.exe', relay: 'C:\\100%\\r.cjs', home: 'C:\\h' });
  expect(batch).toContain('\r\n"C:\\Program Files\\node.exe" "C:\\100%%\\r.cjs"\r\n');
});
