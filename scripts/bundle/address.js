/** Where the site will be, if the builder has said. Some sites show a link's picture only by its whole address. */
export const SITE_ADDRESS = process.env.SITE?.replace(/\/?$/, "/") ?? "";
