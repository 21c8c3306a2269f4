import type { GroupColor } from '../../lib/protocol/specs/session.ts';

/** Close to how Chrome draws each colour of a tab group. */
export const SWATCHES: Record<GroupColor, string> = {
  grey: '#80868b',
  blue: '#4285f4',
  red: '#ea4335',
  yellow: '#f9ab00',
  green: '#34a853',
  pink: '#f439a0',
  purple: '#a142f4',
  cyan: '#12b5cb',
  orange: '#fa903e',
};
