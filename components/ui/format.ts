import { t } from '../../lib/i18n.ts';

const language = t('app.language');

export const formatCount = new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 1 }).format;

export const formatDateTime = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format;

export const formatDay = new Intl.DateTimeFormat(language, { dateStyle: 'medium' }).format;

const inUnit = (value: number, unit: string, unitDisplay: 'narrow' | 'short' = 'narrow') =>
  value.toLocaleString(language, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 });

export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const rest = inUnit(seconds % 60, 'second');
  return seconds < 60 ? rest : `${inUnit(Math.floor(seconds / 60), 'minute')} ${rest}`;
}

/** For times that are mostly under a second. */
export const formatBrief = (ms: number): string => inUnit(Math.max(0.1, ms / 1000), 'second');

export const formatSize = (bytes: number): string =>
  bytes < 1e6 ? inUnit(Math.ceil(bytes / 1e3), 'kilobyte', 'short') : inUnit(bytes / 1e6, 'megabyte', 'short');

/** An address as people say it: without its scheme, query or last slash. Any other text is returned as it is. */
export function shortUrl(text: string): string {
  const url = URL.parse(text);
  return url?.host ? `${url.host}${url.pathname}`.replace(/^www\.|\/$/g, '') : text;
}
