import { closeOrKeep, onQuestion } from '../../browser/sessions/lifecycle.ts';
import { t } from '../../i18n.ts';

const PREFIX = 'session:';
const ANSWERS = ['keep', 'close'] as const;

/** An external agent's user may have no panel open, so Close or Keep is also asked in a notification. */
export function startNotifying(): void {
  onQuestion(({ id, title, ended }) => {
    if (!ended?.label) return;
    const options = {
      type: 'basic' as const,
      iconUrl: chrome.runtime.getURL('icon/128.png'),
      title: t('tabs.ended.title'),
      message: `${title}\n${t('tabs.ended.agent', { agent: ended.label })}`,
      buttons: ANSWERS.map((answer) => ({ title: t(`tabs.ended.${answer}`) })),
      silent: true,
    };
    // Where notifications are off, the panel's card remains.
    chrome.notifications.create(PREFIX + id, options).catch(() => {});
  });
  chrome.notifications.onButtonClicked.addListener((name, index) => {
    if (!name.startsWith(PREFIX)) return;
    void chrome.notifications.clear(name);
    void closeOrKeep(name.slice(PREFIX.length), ANSWERS[index] ?? 'keep');
  });
}
