/** A season's dates in words. */

import { lang } from "shared/base.js";

/** @typedef {{name: string, since: string, until: string}} Season */

/** @param {Season} season */
export const datesOf = ({ since, until }) =>
  new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeZone: "UTC" }).formatRange(new Date(since), new Date(until));
