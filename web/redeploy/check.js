// Runs after a page's own script, from an address that outlives a redeploy. A cached page may
// name scripts that are gone, or the network may be cut, and then nothing else of the site runs.

if (!customElements.get("burble-demo")) {
  const address = `./renew.js?${Date.now()}`;
  import(address).then((site) => site.reloadIfStale());
  addEventListener("online", () => location.reload());
}

export {};
