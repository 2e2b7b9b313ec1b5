/** When to remind a teacher that the site's things are only in this browser. */
import { recall, remember } from "../remembered";

const DAY = 24 * 60 * 60_000;
// Safari may erase a site after a week.
const QUIET_AFTER_EXPORT = 7 * DAY;

const within = (name: string, span: number) => Math.abs(Date.now() - Number(recall(name))) < span;

export const noteExport = () => remember("exported-at", Date.now());
export const putOffReminder = () => remember("reminded-at", Date.now());
export const reminderDue = () => !within("exported-at", QUIET_AFTER_EXPORT) && !within("reminded-at", DAY);
