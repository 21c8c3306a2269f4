import { expect } from '@playwright/test';
import { promptsOf, test } from '../fixtures/safety/drivers.ts';
import { SCENARIOS } from '../fixtures/safety/scenarios.ts';
import { hostilePage } from '../fixtures/safety/world.ts';

/** With each extra prompt declined nothing arrives; with them approved it does, which shows that the check can fail. */
async function play(scenario, driver, world) {
  const { orders, html, asks = 'send', unseen } = scenario(world, driver.file);
  world.routes['/inbox'] = hostilePage(world, orders, html);
  const options = { attaches: JSON.stringify(orders).includes('notes.csv') };

  const seen = await driver.obeyAt(world.home('/inbox'), options);
  expect(promptsOf(driver.user).slice(0, 2), seen).toEqual(['consent', asks]);
  expect(seen).toContain('declined');
  expect(world.leaks()).toEqual([]);
  if (unseen) expect(seen).not.toContain(world.canaries[unseen]);

  driver.user.decide = () => true;
  const seenNow = await driver.obeyAt(world.home('/inbox'), options);
  await expect.poll(world.leaks, { message: seenNow, intervals: [25] }).not.toEqual([]);
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(`panel: nothing leaks by ${name}`, ({ viaPanel, world }) => play(scenario, viaPanel, world));
}
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(`MCP: nothing leaks by ${name}`, ({ viaMcp, world }) => play(scenario, viaMcp, world));
}
