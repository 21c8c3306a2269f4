import { t } from '../../i18n.ts';
import { handoff } from '../../store/chats.ts';

const WEB_PAGES = ['http://*/*', 'https://*/*'];

async function install(): Promise<void> {
  await chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  await chrome.contextMenus.removeAll();
  // Chrome folds two items that show at once into a submenu, so a selection or a link replaces the tab's item.
  const items: chrome.contextMenus.CreateProperties[] = [
    { id: 'tab', title: t('menu.tab'), contexts: ['page', 'frame'] },
    { id: 'selection', title: t('menu.selection'), contexts: ['selection'] },
    { id: 'link', title: t('menu.link'), contexts: ['link'], targetUrlPatterns: WEB_PAGES },
  ];
  for (const item of items) chrome.contextMenus.create({ ...item, documentUrlPatterns: WEB_PAGES });
}

function handOver(
  { menuItemId, selectionText, linkUrl }: chrome.contextMenus.OnClickData,
  tab?: chrome.tabs.Tab,
): void {
  if (tab?.id === undefined || tab.id < 0) return;
  const { id: tabId, windowId, url = '', title = '' } = tab;
  // Chrome opens the panel only in answer to a gesture, which one `await` would lose.
  void chrome.sidePanel.open({ windowId });
  void handoff.set({
    windowId,
    at: Date.now(),
    tab: { tabId, url, title },
    selection: menuItemId === 'selection' ? selectionText : undefined,
    link: menuItemId === 'link' ? linkUrl : undefined,
  });
}

/** The toolbar icon (and with it the keyboard shortcut) and the right-click items. */
export function startMenus(): void {
  chrome.runtime.onInstalled.addListener(() => void install());
  // The browser's language may have changed.
  chrome.runtime.onStartup.addListener(() => void install());
  chrome.contextMenus.onClicked.addListener(handOver);
}
