import { t } from '../../lib/i18n.ts';

const language = t('app.language');

export const formatCount = new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 1 }).format;

export const formatDateTime = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format;
