import type { Frame } from '../cdp/frame.ts';
import { CdpError } from '../cdp/tab-debugger.ts';
import { shorten, squash, withoutGlyphs } from '../page/text.ts';
import { LONGEST_NAME } from '../page/entry.ts';
import type { FrameLine } from './capture.ts';

interface Answer {
  /** What the page script made of the element. While that stays the same, so does Chrome's answer. */
  guess: string;
  role?: string;
  name?: string;
}

const answersByFrame = new WeakMap<Frame, { token: string; byId: Map<number, Answer> }>();
const MOST_ANSWERS = 20_000;
const guessOf = ({ role, name }: FrameLine) => `${role} ${name}`;

async function askChrome(frame: Frame, backendNodeId: number | undefined): Promise<Omit<Answer, 'guess'>> {
  if (backendNodeId === undefined) return {};
  const request = { backendNodeId, fetchRelatives: false };
  const tree = await frame.cdp
    .work('Accessibility.getPartialAXTree', request, { sessionId: frame.sessionId, timeoutMs: 30_000 })
    .catch((error: unknown) => {
      if (!(error instanceof CdpError)) throw error;
    });
  const node = tree?.nodes[0];
  // Chrome says nothing of what is inert or `aria-hidden`, which people can see all the same.
  if (!node || node.ignored) return {};
  const role = String(node.role?.value);
  return {
    role: role === 'generic' ? undefined : role,
    name: shorten(squash(withoutGlyphs(node.name?.value ?? '')), LONGEST_NAME),
  };
}

async function settleIn(frame: Frame, lines: FrameLine[]): Promise<void> {
  const { token } = frame.numbering;
  let answers = answersByFrame.get(frame);
  if (answers?.token !== token || answers.byId.size > MOST_ANSWERS)
    answersByFrame.set(frame, (answers = { token, byId: new Map() }));
  const { byId } = answers;
  const idOf = (line: FrameLine) => line.id ?? -1;
  const unknown = lines.filter((line) => byId.get(idOf(line))?.guess !== guessOf(line));
  if (unknown.length) {
    const nodes = await frame.backendNodeIds(`tabwright.api.elements(${JSON.stringify(unknown.map(idOf))})`);
    await Promise.all(
      unknown.map(async (line, index) =>
        byId.set(idOf(line), { guess: guessOf(line), ...(await askChrome(frame, nodes[index])) }),
      ),
    );
  }
  for (const line of lines) {
    const { role, name } = byId.get(idOf(line)) ?? {};
    Object.assign(line, { role: role ?? line.role, name: name || line.name, unsure: undefined });
  }
}

/** Gives Chrome's own role and name to each line whose markup left room for doubt. */
export async function settleNames(lines: FrameLine[]): Promise<void> {
  const doubtful = Map.groupBy(
    lines.filter(({ unsure }) => unsure),
    ({ frame }) => frame,
  );
  await Promise.all([...doubtful].map(([frame, own]) => settleIn(frame, own)));
}
