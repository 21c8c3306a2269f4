/** Pages that others wrote, from npm and Debian, each package on a loopback server of its own. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startSite } from '../../tests/support/site.ts';

const FROM_NPM = {
  'admin-lte@3.2.0': [
    'index.html',
    'pages/forms/general.html',
    'pages/forms/advanced.html',
    'pages/forms/editors.html',
    'pages/calendar.html',
    'pages/kanban.html',
    'pages/tables/data.html',
    'pages/mailbox/mailbox.html',
    'pages/UI/navbar.html',
  ],
  'gentelella@1.4.0': ['production/form_advanced.html', 'production/form.html', 'production/tables_dynamic.html'],
  'tabler-ui@0.0.32': ['dist/index.html', 'dist/form-elements.html', 'dist/store.html'],
  'jquery-ui-dist@1.13.3': ['index.html'],
  'startbootstrap-agency@7.0.12': ['dist/index.html'],
};

const FROM_DEBIAN = {
  'python3-doc': ['/usr/share/doc/python3/html', 'library/datetime.html', 'genindex-A.html'],
  'apache2-doc': ['/usr/share/doc/apache2-doc/manual', 'en/mod/mod_rewrite.html', 'ja/mod/quickreference.html'],
  'debian-reference-en': ['/usr/share/debian-reference', 'ch09.en.html', 'index.en.html'],
};

function unpacked(spec) {
  const folder = path.join(os.tmpdir(), 'tabwright-bench', spec);
  if (!fs.existsSync(path.join(folder, 'package'))) {
    fs.mkdirSync(folder, { recursive: true });
    const tarball = execFileSync('npm', ['pack', '--silent', spec], { cwd: folder, encoding: 'utf8' }).trim();
    execFileSync('tar', ['xzf', tarball], { cwd: folder });
  }
  return path.join(folder, 'package');
}

/** `{ pages: [{ name, url }], close }`. Debian's packages must be installed. */
export async function serveThirdPartyPages() {
  const missing = Object.keys(FROM_DEBIAN).filter((name) => !fs.existsSync(FROM_DEBIAN[name][0]));
  if (missing.length) throw new Error(`Install the pages with: sudo apt-get install ${missing.join(' ')}`);
  const packages = [
    ...Object.entries(FROM_NPM).map(([spec, files]) => [spec, [unpacked(spec), ...files]]),
    ...Object.entries(FROM_DEBIAN),
  ];
  const sites = await Promise.all(packages.map(([, [folder]]) => startSite({}, ['/', folder])));
  return {
    pages: packages.flatMap(([name, [, ...files]], at) =>
      files.map((file) => ({ name: `${name}/${file}`, url: sites[at].url(`/${file}`) })),
    ),
    close: () => sites.forEach((site) => site.close()),
  };
}
