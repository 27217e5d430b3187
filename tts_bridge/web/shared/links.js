/** Where a page is: on the bridge, or in the club's site, whose paths are those of `site.py`. */

import { siteRoot } from "shared/base.js";

/** @param {string} id */
export const gameLink = (id) => (siteRoot ? `${siteRoot}replays/${id}.html` : `/games/${id}`);
/** @param {string} id */
export const playerLink = (id) => (siteRoot ? `${siteRoot}players/${id}.html` : `/players/${id}`);
