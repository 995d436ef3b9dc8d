// The stable embed.js that posts link to. A cached copy outlives a redeploy, so it holds no
// version of its own and asks the site for the current one.

const response = await fetch(new URL("version.json", import.meta.url), { cache: "no-cache" });
const { app } = await response.json();
await import(new URL(`${app}/embed.js`, import.meta.url).href);

export {};
