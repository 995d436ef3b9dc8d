// A redeploy removes the files that an open or cached page still names. Only the site as it is
// now can mend that, so the page asks its renew.js, at an address that no cache has seen.

import { base } from "../engine/site.js";

/** @returns {Promise<typeof import("./renew.js")>} */
export const currentSite = () => import(`${base}renew.js?${Date.now()}`);

/** Whether this page is of an earlier version. If so, embeds that are waiting get the new one. */
export const renew = async () => (await currentSite()).renew(import.meta.url);
