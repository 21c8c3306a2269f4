import { toViewport } from '../../browser/aim.ts';
import { hasTarget, locate, type Located } from '../../browser/locate.ts';
import type { Page } from '../../browser/page.ts';
import { showMark, showPage } from '../../browser/show-page.ts';
import { fieldOf, readCode } from '../../browser/write.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { pageReadActions } from '../../protocol/specs/page-read.ts';
import { CHUNK_CHARACTERS } from '../../snapshot/chunks.ts';
import { renderLine } from '../../snapshot/line.ts';
import { FIT } from '../../snapshot/match.ts';
import { readChunk } from '../../snapshot/paging.ts';
import { renderMatch, searchPage, selectInPage } from '../../snapshot/search.ts';
import type { Handlers } from '../handler.ts';

const FIND_LIMIT = 10;
const SELECT_LIMIT = 50;

async function boxOf(page: Page, { frame, id }: Located) {
  const { x, y, width, height } = await frame.call('box', id);
  const [from, to] = await Promise.all([
    toViewport(page, frame, { x, y }),
    toViewport(page, frame, { x: x + width, y: y + height }),
  ]);
  const { round } = Math;
  return {
    x: round(from.point.x),
    y: round(from.point.y),
    width: round(to.point.x - from.point.x),
    height: round(to.point.y - from.point.y),
  };
}

async function valueOf(page: Page, what: string, element: Located | undefined): Promise<unknown> {
  const frame = element?.frame ?? page.main;
  if (what === 'url') return frame.url;
  if (what === 'title') return frame.call('readyState').then(() => frame.title);
  if (what === 'text' || what === 'html') return frame.call(what, element?.id);
  if (!element) throw new ToolError('invalid_input', `"${what}" needs a target.`, 'Give ref, name or selector.');
  if (what === 'value') {
    const field = await fieldOf(element);
    return field.kind === 'code' ? readCode({ page }, field) : frame.call('value', field.id);
  }
  const box = await boxOf(page, element);
  return what === 'box' ? box : { ...(await frame.call('inspect', element.id)), box };
}

export const readHandlers: Handlers<typeof pageReadActions> = {
  async snapshot(options, context) {
    const page = await context.page();
    const { data, ...snapshot } = await showPage(page, options);
    showMark(page);
    const alert = page.dialogs.takeAlerts().join('\n') || undefined;
    return { ...snapshot, data: { ...data, alert } };
  },

  snapshot_read: ({ path, offset, length }, { caller }) => readChunk(caller.conversationId, path, offset, length),

  async find({ exact, limit = FIND_LIMIT, ...search }, context) {
    if (!Object.values(search).some(Boolean))
      throw new ToolError('invalid_input', 'There is nothing to find.', 'Give name, role or text.');
    const { ranked, more } = await searchPage(await context.page(), search);
    const matches = ranked.filter(({ fit }) => !exact || fit <= FIT.sameButForCase);
    const count = matches.length + (exact ? 0 : more);
    const _hint = count === 0 ? 'Try fewer words, or scroll if the page loads more.' : undefined;
    return {
      data: { count, _hint },
      text: matches
        .slice(0, limit)
        .map(({ item }) => renderMatch(item))
        .join('\n'),
    };
  },

  async get({ what, ...target }, context) {
    const page = await context.page();
    const element = hasTarget(target)
      ? await locate(page, target, { anyMatch: true, wantsField: what === 'value' })
      : undefined;
    const value = await valueOf(page, what, element);
    return typeof value === 'string' && value.length > CHUNK_CHARACTERS
      ? { data: {}, text: value }
      : { data: { value } };
  },

  async find_elements({ selector, attributes, limit = SELECT_LIMIT }, context) {
    const { matches, count } = await selectInPage(await context.page(), { selector }, limit, attributes);
    const lines = matches.map((match) =>
      renderLine({ ...match.line, text: match.attributes && JSON.stringify(match.attributes) }),
    );
    return { data: { count }, text: lines.join('\n') };
  },

  async find_attributes({ selector, attributes = [], limit = SELECT_LIMIT }, context) {
    const { matches, count } = await selectInPage(await context.page(), { selector }, limit, attributes);
    return { data: { count }, text: `[${matches.map((match) => JSON.stringify(match.attributes)).join(',\n')}]` };
  },

  async check_exist({ selector }, context) {
    const { count, visibleCount } = await selectInPage(await context.page(), { selector }, 0);
    return { data: { exists: count > 0, count, visible: visibleCount } };
  },
};
