import { pageChanged, unlessPageChanges } from '../cdp/frame.ts';
import { t } from '../i18n.ts';
import { shorten } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import { takeSnapshot, type Snapshot, type SnapshotOptions } from '../snapshot/snapshot.ts';
import type { Page } from './page.ts';

const LONGEST_URL = 500;

export function showMark({ main }: Page): void {
  main.call('showMark', t('page.inControl')).catch(() => {});
}

/** The tab's address, title and first chunk. */
export async function showPage(
  page: Page,
  options?: SnapshotOptions,
): Promise<Snapshot & { data: Record<string, unknown> }> {
  const { main, navigation } = page;
  const read = async () => {
    await navigation.finish();
    const { url } = main;
    if (navigation.failure) {
      const cause = navigation.status ? `HTTP ${navigation.status}` : navigation.failure;
      throw new ToolError(
        'navigation_failed',
        `${shorten(url, LONGEST_URL)} did not load: ${cause}.`,
        'Check the address, or go back.',
      );
    }
    const { documents } = navigation;
    await page.gate.beforeUse({ tabId: page.tabId, url });
    if (navigation.isPdf)
      return { text: '', data: { url: shorten(url, LONGEST_URL), _hint: 'A PDF: use extract_content.' } };
    const snapshot = await takeSnapshot(page, options);
    // What was read must be the document that policy has seen.
    if (navigation.documents !== documents) throw pageChanged();
    const status = (navigation.status ?? 0) >= 400 ? navigation.status : undefined;
    return { ...snapshot, data: { url: shorten(url, LONGEST_URL), title: main.title || undefined, status } };
  };
  return (await unlessPageChanges(read(), undefined)) ?? (await unlessPageChanges(read(), undefined)) ?? read();
}
