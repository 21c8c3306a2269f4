import { mount, type Component } from 'svelte';
import { t } from '../../lib/i18n.ts';
import './theme.css';

/** Starts one of the extension's pages. */
export function mountPage(view: Component): void {
  document.documentElement.lang = t('app.language');
  mount(view, { target: document.body });
}
