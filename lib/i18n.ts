import { createI18n } from '@wxt-dev/i18n';
import type { GeneratedI18nStructure } from '../.wxt/locales.d.ts';

/** A string in the browser's language. Pass users' and pages' text by name, as in `t('area.key', { site })`. */
export const { t } = createI18n<GeneratedI18nStructure>();
