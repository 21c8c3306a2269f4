import { t } from '../../lib/i18n.ts';
import type { Party } from '../../lib/store/tables/safety.ts';

export function partyName(party: Party): string {
  const [, kind, name = ''] = /^@(\w+)\/?(.*)$/s.exec(party) ?? [];
  switch (kind) {
    case 'file':
    case 'tool':
      return t(`safety.party.${kind}`, { name });
    case 'files':
    case 'tabs':
    case 'selection':
    case 'clipboard':
    case 'preview':
    case 'frame':
      return t(`safety.party.${kind}`);
    default:
      return party;
  }
}

export const partyNames = (parties: Party[]): string =>
  new Intl.ListFormat(t('app.language')).format(parties.map(partyName));
