// Appended to wasm-bindgen's module. Leptos's own loader is an inline script that waits for the
// browser to be idle; this one needs no CSP exception, and has the tools registered at once.
__wbg_init({ module_or_path: "WASM_PATH" }).then(
  async () => {
    const islands = await import(import.meta.url);
    islands.hydrate();
    for (const island of document.querySelectorAll("leptos-island")) islands[island.dataset.component](island);
  },
  // Every page works without its island.
  () => {},
);
