/** The timings that the form offers, as the day-of-week field of a cron pattern. */
export const DAYS = {
  daily: '*',
  weekdays: '1-5',
  mon: '1',
  tue: '2',
  wed: '3',
  thu: '4',
  fri: '5',
  sat: '6',
  sun: '0',
};

export interface Timing {
  repeat: keyof typeof DAYS | 'hourly' | 'custom';
  time: string;
  cron: string;
}

const HOURLY = '0 * * * *';

export function toCron({ repeat, time, cron }: Timing): string {
  if (repeat === 'custom') return cron.trim();
  const [hour, minute] = time.split(':').map(Number);
  return repeat === 'hourly' ? HOURLY : `${minute} ${hour} * * ${DAYS[repeat]}`;
}

export function toTiming(cron = '0 9 * * *'): Timing {
  const [, minute = '', hour = '9', days] = /^(\d+) (\d+) \* \* (\S+)$/.exec(cron) ?? [];
  const preset = (Object.keys(DAYS) as (keyof typeof DAYS)[]).find((name) => DAYS[name] === days);
  const time = `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`;
  return { repeat: cron === HOURLY ? 'hourly' : (preset ?? 'custom'), time, cron };
}
