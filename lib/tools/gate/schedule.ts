import { conversationOf } from './conversation.ts';

/**
 * What the user allowed when they made the schedule. Its run is asked nothing: it is refused any other site, public
 * ones too, and it never pays. `sites` are as `siteAt` gives them.
 */
export async function grantSchedule(
  conversationId: string,
  sites: string[],
  { destroys = false, scripts = false } = {},
): Promise<void> {
  const conversation = await conversationOf(conversationId);
  await conversation.change({
    card: sites,
    acts: sites,
    destroys: destroys ? sites : [],
    scripts: scripts ? sites : [],
  });
}
