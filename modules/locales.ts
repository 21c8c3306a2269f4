import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { generateChromeMessagesText, generateTypeText, parseMessagesFile } from '@wxt-dev/i18n/build';
import { defineWxtModule } from 'wxt/modules';

const LOCALES = path.join(import.meta.dirname, '../locales');

/** Each area keeps its strings in `locales/<language>/<area>.yml`, and the file's name prefixes its keys. */
export async function readLocale(language: string) {
  const files = await readdir(path.join(LOCALES, language));
  const areas = files.map(async (file) => {
    const messages = await parseMessagesFile(path.join(LOCALES, language, file));
    return messages
      .filter(({ key }) => !key[0]?.startsWith('@@'))
      .map((message) => ({ ...message, key: [path.parse(file).name, ...message.key] }));
  });
  return (await Promise.all(areas)).flat();
}

export default defineWxtModule((wxt) => {
  wxt.hook('prepare:types', async (_, entries) => {
    entries.push({ path: 'locales.d.ts', text: generateTypeText(await readLocale('en')) });
  });
  wxt.hook('build:publicAssets', async (_, assets) => {
    for (const language of await readdir(LOCALES)) {
      const contents = generateChromeMessagesText(await readLocale(language));
      assets.push({ relativeDest: `_locales/${language}/messages.json`, contents });
    }
  });
});
