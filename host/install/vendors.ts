import os from 'node:os';
import path from 'node:path';

export interface Vendor {
  id: string;
  title: string;
  /** Names on PATH, then the usual install places. */
  commands: string[];
  places: string[];
  /** The default user data folder. */
  dataDir: string;
  /** Where it looks for native hosts: user data folders or, on Windows, registry keys. */
  hostPlaces: string[];
}

type System = { platform: string; env: NodeJS.ProcessEnv; homeDir: string };

const VENDORS = [
  {
    id: 'chromium',
    title: 'Chromium',
    commands: ['chromium', 'chromium-browser'],
    linux: { data: 'chromium', program: '/usr/bin/chromium' },
    mac: { data: 'Chromium', app: 'Chromium' },
    windows: { folder: 'Chromium', program: 'chrome.exe' },
  },
  {
    id: 'chrome',
    title: 'Chrome',
    commands: ['google-chrome', 'google-chrome-stable', 'chrome'],
    linux: { data: 'google-chrome', program: '/opt/google/chrome/chrome' },
    mac: { data: 'Google/Chrome', app: 'Google Chrome' },
    windows: { folder: 'Google\\Chrome', program: 'chrome.exe' },
  },
  {
    id: 'edge',
    title: 'Edge',
    commands: ['microsoft-edge', 'microsoft-edge-stable'],
    linux: { data: 'microsoft-edge', program: '/opt/microsoft/msedge/msedge' },
    mac: { data: 'Microsoft Edge', app: 'Microsoft Edge' },
    windows: { folder: 'Microsoft\\Edge', program: 'msedge.exe' },
  },
  {
    id: 'brave',
    title: 'Brave',
    commands: ['brave-browser', 'brave'],
    linux: { data: 'BraveSoftware/Brave-Browser', program: '/opt/brave.com/brave/brave' },
    mac: { data: 'BraveSoftware/Brave-Browser', app: 'Brave Browser' },
    windows: { folder: 'BraveSoftware\\Brave-Browser', program: 'brave.exe' },
  },
];

function locate({ linux, mac, windows, ...vendor }: (typeof VENDORS)[number], system: System): Vendor {
  const { platform, env, homeDir } = system;
  if (platform === 'win32') {
    const local = env.LOCALAPPDATA ?? path.win32.join(homeDir, 'AppData', 'Local');
    const roots = [local, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].flatMap((root) => root ?? []);
    return {
      ...vendor,
      dataDir: path.win32.join(local, windows.folder, 'User Data'),
      hostPlaces: [`HKCU\\Software\\${windows.folder}`],
      places: roots.map((root) => path.win32.join(root, windows.folder, 'Application', windows.program)),
    };
  }
  if (platform === 'darwin') {
    const dataDir = path.posix.join(homeDir, 'Library/Application Support', mac.data);
    const places = ['', homeDir].map((root) => `${root}/Applications/${mac.app}.app/Contents/MacOS/${mac.app}`);
    return { ...vendor, dataDir, hostPlaces: [dataDir], places };
  }
  const dataDir = path.posix.join(env.XDG_CONFIG_HOME || path.posix.join(homeDir, '.config'), linux.data);
  return { ...vendor, dataDir, hostPlaces: [dataDir], places: [linux.program] };
}

export function vendors(system: System = { platform: process.platform, env: process.env, homeDir: os.homedir() }) {
  const all = VENDORS.map((vendor) => locate(vendor, system));
  // Outside Linux, Brave looks where Chrome does.
  const chromePlaces = system.platform === 'linux' ? [] : (all.find(({ id }) => id === 'chrome')?.hostPlaces ?? []);
  all.find(({ id }) => id === 'brave')?.hostPlaces.push(...chromePlaces);
  return all;
}
