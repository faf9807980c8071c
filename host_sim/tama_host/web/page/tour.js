// The tour: a guest's first month in about a minute. Only its buttons and its light are touched.

import { byId } from "./dom.js";
import { Guest, HOUR_MS } from "./guest.js";
import { language } from "./language.js";
import { speak } from "./narrator.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Key} Key */

const DAYS = 30;
const GLIMPSE_MS = 350;
const A_MOMENT_H = 200 / HOUR_MS;
// The shop's pages, and the day on which the visits' ten coins a day reach each price.
const CAP = 0;
const PURCHASES = new Map([
  [3, 8], // the rug
  [6, 9], // the lamp
  [11, 10], // the bed
  [18, 13], // the toy train
  [23, 11], // the fish bowl
  [29, 6], // the wizard hat
]);

/**
 * Resolves when the month is over, or as soon as `signal` says to stop.
 * @param {AbortSignal} signal
 */
export async function tour(signal) {
  const guest = new Guest(signal);
  caption(guest, "tourHatch");
  try {
    await guest.pico.start({}, { virtual: true, language });
    await firstDays(guest);
    while (guest.day < DAYS) await ordinaryDay(guest);
    await scene(guest, "tourEnd", 3500, "play");
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    guest.seen = false;
    guest.pico.stop();
  }
}

/** @param {Guest} guest */
async function firstDays(guest) {
  await scene(guest, "tourHatch", 3600);
  await guest.until(13);
  await scene(guest, "tourFeed", 2200, "feed");
  await scene(guest, "tourPlay", 2000, "play");
  await guest.until(16 - A_MOMENT_H);
  await scene(guest, "tourChild", 3300);
  await evening(guest);
  await guest.until(22.2);
  await scene(guest, "tourSleep", 2500);

  await morning(guest);
  await guest.press("feed");
  await guest.wait(4600); // it eats, and says that it missed you
  await scene(guest, "tourDream", 3200);
  await guest.visit();
  await guest.until(13);
  await guest.visit();
  await guest.openShop(CAP);
  caption(guest, "tourShop");
  await guest.onStage(async () => {
    await guest.wait(900);
    await guest.buy();
    await guest.wait(700);
  });
  await guest.leaveShop();
  await evening(guest);
  await morning(guest);
}

/**
 * From one morning to the next. Most days get only a glimpse.
 * @param {Guest} guest
 */
async function ordinaryDay(guest) {
  const { day } = guest;
  await guest.visit();
  if (day === 4) {
    await guest.until(8 - A_MOMENT_H);
    await scene(guest, "tourAdult", 4000);
  }
  await guest.until(13);
  if (day === 8 || day === 21) {
    await guest.press("feed");
    await guest.wait(2400);
    await scene(guest, day === 8 ? "tourBirthday" : "tourSeed", 3000);
  }
  await guest.visit();
  const good = PURCHASES.get(day);
  if (good !== undefined) {
    await guest.openShop(good);
    await guest.buy();
    await guest.leaveShop();
  }
  if (day === 18) await scene(guest, "tourToy", 3500);
  await guest.until(15);
  if (day === 17) await scene(guest, "tourFlower", 2200);
  else await scene(guest, day < 9 ? "tourDays" : "tourRoom", GLIMPSE_MS);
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
  await guest.until(24 + 7);
  guest.light(true);
  await guest.until(7.5);
}

/**
 * @param {Guest} guest
 * @param {Key} key
 * @param {number} ms
 * @param {import("./pico.js").Button} [button] to press first
 */
function scene(guest, key, ms, button) {
  caption(guest, key);
  return guest.onStage(async () => {
    if (button) await guest.press(button);
    await guest.wait(ms);
  });
}

/**
 * @param {Guest} guest
 * @param {Key} key
 */
function caption(guest, key) {
  byId("day").textContent = say("day", guest.day);
  byId("month", HTMLProgressElement).value = guest.day / DAYS;
  if (byId("caption").textContent === say(key)) return;
  byId("caption").textContent = say(key);
  speak(say(key));
}
