// The story that the tour tells: a first month, lived by the buttons and the light switch alone.

import { HOUR_MS } from "./guest.js";

/** @typedef {import("./guest.js").Guest} Guest */

export const DAYS = 30;
const GLIMPSE_MS = 700;
const A_MOMENT_H = 200 / HOUR_MS;
// The shop's pages, by the day on which the visits' ten coins a day are enough for each.
const CAP = 0;
const PURCHASES = new Map([
  [3, 8], // the rug
  [6, 9], // the lamp
  [11, 10], // the bed
  [18, 13], // the toy train
  [23, 11], // the fish bowl
  [29, 6], // the wizard hat
]);

/** @param {Guest} guest Just powered up. */
export async function liveMonth(guest) {
  await firstDays(guest);
  while (guest.day < DAYS) await ordinaryDay(guest);
  await guest.visit();
  await guest.until(13);
  await guest.scene("tourEnd", 4000, () => guest.press("play"));
}

/** @param {Guest} guest */
async function firstDays(guest) {
  await guest.scene("tourHatch", 4000);
  await guest.until(13);
  await guest.scene("tourFeed", 2200, () => guest.press("feed"));
  await guest.scene("tourPlay", 2200, () => guest.press("play"));
  await guest.listen();
  await guest.until(16 - A_MOMENT_H);
  await guest.scene("tourChild", 3400);
  await evening(guest);
  await guest.until(22.2);
  await guest.scene("tourSleep", 2600);

  await morning(guest);
  await guest.press("feed");
  await guest.wait(4600); // it eats, and says that it missed you
  await guest.scene("tourDream", 3200);
  await guest.visit();
  await guest.until(13);
  await guest.visit();
  await guest.openShop(CAP);
  await guest.scene("tourShop", 1200, () => guest.buy());
  await guest.leaveShop();
  await evening(guest);
  await morning(guest);
}

/** From one morning to the next. Most days get only a glimpse. @param {Guest} guest */
async function ordinaryDay(guest) {
  const { day } = guest;
  await guest.visit();
  if (day === 4) {
    await guest.until(8 - A_MOMENT_H);
    await guest.scene("tourAdult", 4400);
  }
  await guest.until(13);
  if (day === 8 || day === 21) {
    await guest.press("feed");
    await guest.wait(2400); // it eats, and then has news
    await guest.scene(day === 8 ? "tourBirthday" : "tourSeed", 3200);
  }
  await guest.visit();
  const good = PURCHASES.get(day);
  if (good !== undefined) {
    await guest.openShop(good);
    await guest.buy();
    await guest.leaveShop();
  }
  if (day === 18) await guest.scene("tourToy", 3800);
  await guest.until(19);
  if (day === 17) await guest.scene("tourFlower", 2600);
  if (day > 4 && day < 8) await guest.scene("tourDays", 2 * GLIMPSE_MS);
  if (day > 8 && day < 17) await guest.scene("tourRoom", GLIMPSE_MS);
  if (day > 21) await guest.scene("tourHabits", GLIMPSE_MS);
  await evening(guest);
  await morning(guest);
}

/** @param {Guest} guest */
async function evening(guest) {
  for (const hour of [19, 22]) {
    await guest.until(hour);
    await guest.visit();
  }
  guest.light(false);
}

/** @param {Guest} guest */
async function morning(guest) {
  await guest.until(24 + 7.5);
  guest.light(true);
}
